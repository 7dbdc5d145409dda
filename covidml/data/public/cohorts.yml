tongji: &tongji
  title: the Tongji cohort (Wuhan)
  population: Inpatients of Tongji Hospital, Wuhan, early 2020, with repeated and time-stamped blood tests
  origin: Yan et al. 2020
  doi: 10.1038/s42256-020-0180-7
  licence: MIT, from the authors' own repository
  file: tongji/time_series_375_prerpocess_en.xlsx
  url: HAIRLAB/Pre_Surv_COVID_19/c5befb16fd9a7e5fc9d92a9afba83c3c3148600f/data/time_series_375_prerpocess_en.xlsx
  sha256: a9b4f468ca2d9d99fa5d943512d932b722797aba6ee1025cc1811c5b749c6cdf
  reader: tongji.read
  hospital: Tongji
  original_of: [ko2020, karthikeyan2020]
  notes:
    - The file is sorted by outcome, so ids and row order are never inputs, and splits are shuffled.
    - Some patients have no test at all, and some results are stamped after death or discharge.
    - A few platelet counts are negative, a few haemoglobin values are too low to be in g/L, and many results pile up at the limits of their assays.
    - The white and red cell columns also hold urine counts, and the pH is of blood or of urine.
    - Troponin is high-sensitivity troponin I. It stands in for troponin T in the models from Stony Brook, though the two assays are not on one scale. We take D-dimer to be in FEU.
    - The viral RNA column holds one value throughout, so it is not counted as a marker.

tongji_110:
  <<: *tongji
  title: the second Tongji file (Wuhan)
  population: Further inpatients of Tongji Hospital, with three markers and no age or sex
  file: tongji/time_series_test_110_preprocess_en.xlsx
  url: HAIRLAB/Pre_Surv_COVID_19/c5befb16fd9a7e5fc9d92a9afba83c3c3148600f/data/time_series_test_110_preprocess_en.xlsx
  sha256: 8fe296c0e778cc4485f4ea31d625f467398d2a0bb1f7eb41e001291c037192ef
  reader: tongji.read_test_file
  original_of: []
  notes:
    - Its ids start again at 1, so we give them a prefix.

stonybrook: &stonybrook
  title: the Stony Brook cohort (New York)
  population: Inpatients of Stony Brook University Hospital, New York, spring 2020, who died or went home
  origin: Li et al. 2020
  doi: 10.7717/peerj.10337
  licence: CC BY, the journal's usual licence (unconfirmed); fetched from a third party's copy
  file: stonybrook/peerj-08-10337-s002.csv
  url: Abhishekumar799/ICU_Mortality_Streamlit/6348367caeb84188d0592285607f299f3653ffa2/ICU_Mortality/ICUPredictionDeepAarogya-main/Data/peerj-08-10337-s002.csv
  sha256: 303a6672ff13097b50b2e8a8b499052e9bdc5109b5a5d69678ed1f7e52e915a9
  reader: stonybrook.read
  hospital: Stony Brook
  original_of: [li2020]
  notes:
    - The authors filled in missing values before sharing, so we cannot tell which were measured.
    - The two Stony Brook files hold mostly the same patients with no shared id. No model is trained on one and tested on the other.
    - Rows come in blocks by outcome, so splits are shuffled.
    - CRP is in mg/dL, which we convert. D-dimer is in ng/mL and very probably in D-dimer units (DDU), as in the hospital's other release, so we double it to fibrinogen equivalent units (FEU), in which we take the other cohorts to be.
    - Troponin is probably troponin T, which that release names.
    - A few vital signs are impossible. The published protocol keeps them and the strict one does not.

stonybrook_icu:
  <<: *stonybrook
  title: the Stony Brook ICU file (New York)
  population: Inpatients of Stony Brook University Hospital, spring 2020, with ICU admission as outcome
  file: stonybrook/peerj-08-10337-s001.csv
  url: Abhishekumar799/ICU_Streamlit/f552582c3a5c4993c63dbbed493c282dc8cf725c/ICUPredictionDeepAarogya/Data/peerj-08-10337-s001.csv
  sha256: 2b697bb4018fe7497703ae20f71d014c0b3218e0fb85990b7db5b59ac4db45e1

montefiore: &montefiore
  title: the Montefiore cohort (New York)
  population: Admissions to Montefiore Medical Center, New York, spring 2020, with one result for each test and sex not recorded
  origin: Altschul et al. 2020
  doi: 10.1038/s41598-020-73962-9
  licence: CC0 on Dryad (unconfirmed); fetched from a third party's copy
  file: montefiore/Mortality_incidence_sociodemographic_and_clinical_data_in_COVID19_patients.xlsx
  url: ElCalvin/yer-dad/5a10c0d850764995d8eb1a19b2f7c3c4f8e94012/Mortality_incidence_sociodemographic_and_clinical_data_in_COVID19_patients.xlsx
  sha256: 86c2eebef0adc1eb428c25491788f81f3d69adc7146bb0ea5e0efe891a959cf8
  reader: montefiore.read
  hospital: Montefiore
  notes:
    - Late in the file the results sit one row off from the outcomes. We use the first 3,800 rows.
    - Results have no dates. Arterial pressure is very probably not from admission, so no model is given it. Other values may share the fault.
    - A row is an admission, with no id. A patient who came back would count twice.
    - A missing result is coded 0. Length of stay and the severity score are not used.
    - The file states no units. We inferred them from the values, and convert CRP, creatinine, glucose and urea nitrogen from mg/dL. We take D-dimer to be in FEU. The kind of troponin is not stated.

montefiore_all:
  <<: *montefiore
  title: the whole Montefiore file (New York)
  population: Every row of the Montefiore file, to show where it goes wrong
  reader: montefiore.read_with_faults
  notes:
    - Late in the file the results sit one row off from the outcomes, and arterial pressure is very probably not from admission. Train nothing on it.

ictcf:
  title: the iCTCF cohort (Wuhan)
  population: Patients of Union and Liyuan hospitals, Wuhan, early 2020, whose outcome is known
  origin: Ning et al. 2020
  doi: 10.1038/s41551-020-00633-5
  licence: Creative Commons (variant unconfirmed); fetched from a third party's copy
  file: ictcf/patient.txt
  url: guoqingbao/COVID-MTL/3610c0e35a06b95646b906140d5b6ab42a301524/data/patient.txt
  sha256: 1c5943a448a69077ee5e7c3a1d662af8ef38c880dded9f02dac48385953dcd0e
  reader: ictcf.read
  hospital: Union and Liyuan
  notes:
    - Of the 1,521 people in the file, 802 have no known outcome and are left out. Most of those are controls or suspected cases, with a negative swab.
    - Only 61 of the patients are from Liyuan, so we count the two hospitals as one.
    - Results have no dates, so we cannot tell whether they were taken at admission.
    - Urine tests reuse the codes of blood tests and are skipped. A result such as "<3.14" is read as its limit.
    - Union reports CRP and Liyuan high-sensitivity CRP, which we treat as one. Union's platelet distribution width is in another unit and is left out. The file states that D-dimer is in FEU.

antonius:
  title: the St. Antonius cohort (Netherlands)
  population: Patients at the emergency room of St. Antonius Hospital, the Netherlands, spring 2020
  origin: Quanjel et al. 2021
  doi: 10.1038/s42256-020-00253-3
  licence: No open licence found; fetched from a third party's copy
  file: antonius/42256_2020_253_MOESM1_ESM.xlsx
  url: mini-pw/2021L-WB-ML/b335bd1353f465c2d4d848495240361010ae7e13/DeepJajo/data/42256_2020_253_MOESM1_ESM.xlsx
  sha256: 17b4b1f36d87dd4939690928f192879f08904394873fe060208fc77af49c9b3d
  reader: antonius.read
  hospital: St. Antonius
  notes:
    - Some patients were never admitted, so time counts from presentation at the emergency room. Results have a date and no hour.

outcomerea:
  title: the Outcomerea cohort (France)
  population: Patients of French intensive care units, spring 2020, with death by day 28 as outcome
  origin: Dupuis et al. 2021
  doi: 10.1038/s42256-020-00252-4
  licence: No open licence found; fetched from a third party's copy
  file: outcomerea/Outcomerea_FR.xlsx
  url: mini-pw/2021L-WB-ML/b335bd1353f465c2d4d848495240361010ae7e13/Admin123/projekt1/raport_v2/codes/raw_data/Outcomerea_FR.xlsx
  sha256: 34b1abde3ac2df2f2268fb421dfe3a4090163688b8dd217b6522e2ac65f6350c
  reader: outcomerea.read
  hospital: Outcomerea
  notes:
    - Every patient was in intensive care, and time counts from arrival there. Results have only a day, and those of the first two days count as within 24 hours.
    - A missing result is written as a dot. D-dimer is in ng/mL, which we take to be FEU and convert.
