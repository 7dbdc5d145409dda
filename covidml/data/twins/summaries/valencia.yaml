# Typed from Reina-Reina et al. 2023, in the units that it prints. The fields are explained in
# summary.py. Every `bound`, which sets a distribution's skew, is assumed.
name: valencia
title: the La Fe cohort (Valencia)
printed: true
notes:
- The counts, means and standard deviations were typed from the paper's Tables 1 and 2. The paper
  gives no values for 13 of the markers, and only the 15 strongest correlations. The rest is assumed,
  as are the shapes of the distributions, the timing and the likeness of one patient's samples.
- Time counts from diagnosis. The twin holds only the markers that the paper chose, with no gaps.
columns: [age, sex, hypertension, diabetes, kidney_disease, admitted, ended, death, icu]
start: 2020-02-27
groups:
# Not severe: 2,007 outpatients and 394 ward patients
- labels: {death: 0, icu: 0}
  patients: 2401
  traits:
    # Table 1
    sex: 0.502
    hypertension: 0.481
    diabetes: 0.251
    kidney_disease: 0.111
    # Table 2
    age: {mean: 61.43, sd: 17.4, bound: 130}
    # Assumed, to give three samples a patient, 3.7 days after diagnosis on average
    admission_day: [8, 41, 103, 206, 310, 372, 405]
    days_to_first_test: {mean: 0.9, sd: 1.5}
    test_days: {mean: 3, sd: 2}
    days_between_tests: {mean: 1.7, sd: 0.8, bound: 1}
    days_to_end: {mean: 10, sd: 6}
  markers:
    # Table 2
    glucose: {first: {mean: 125.61, sd: 57.07, to_unit: 0.0555}}
    creatinine: {first: {mean: 0.96, sd: 0.83, bound: 0.2, to_unit: 88.4}}
    sodium: {first: {mean: 138.34, sd: 3.65}}
    potassium: {first: {mean: 4.14, sd: 0.52}}
    chloride: {first: {mean: 101.91, sd: 3.97}}
    alt: {first: {mean: 44.19, sd: 55.81}}
    ldh: {first: {mean: 266.45, sd: 101.7, bound: 80}}
    lipaemic_index: {first: {mean: 6.75, sd: 8.66}}
    egfr: {first: {mean: 85.57, sd: 25.84, bound: 200}}
    icteric_index: {first: {mean: 0.69, sd: 0.32}}
    crp: {first: {mean: 49.19, sd: 58.71}}
    haemoglobin: {first: {mean: 13.26, sd: 1.76, bound: 30, to_unit: 10}}
    mchc: {first: {mean: 33.35, sd: 1.24, to_unit: 10}}
    rdw_sd: {first: {mean: 43.13, sd: 4.87, bound: 25}}
    haemolysis_index: {first: {mean: 10.81, sd: 19.73}}
    erythroblast_count: {first: {mean: 0.03, sd: 0.14}}
    wbc: {first: {mean: 7.84, sd: 13.35, bound: 2}}
    neutrophil_count: {first: {mean: 5.48, sd: 3.25}}
    eosinophil_count: {first: {mean: 0.04, sd: 0.08}}
    granulocyte_count: {first: {mean: 0.13, sd: 0.32}}
    basophil_count: {first: {mean: 0.02, sd: 0.02}}
    platelet_count: {first: {mean: 262.01, sd: 114.02}}
    monocyte_percent: {first: {mean: 8.2, sd: 3.83}}
    basophil_percent: {first: {mean: 0.31, sd: 0.26}}
    neutrophil_percent: {first: {mean: 70.33, sd: 13.72, bound: 100}}
    plcr: {first: {mean: 30.69, sd: 8.05}}
    # Assumed: the paper names these in its correlations, but prints no values
    erythroblast_percent: {first: {mean: 0.4, sd: 1.8}}
    mpv: {first: {mean: 10.7, sd: 1.0}}
    pdw: {first: {mean: 12.6, sd: 2.3}}
    haematocrit: {first: {mean: 39.8, sd: 5.1, bound: 90}}
    rbc: {first: {mean: 4.5, sd: 0.6, bound: 10}}
    mcv: {first: {mean: 88.5, sd: 5.5}}
    mch: {first: {mean: 29.5, sd: 2.1}}
    rdw_cv: {first: {mean: 13.4, sd: 1.5, bound: 9}}
    eosinophil_percent: {first: {mean: 0.6, sd: 1.2}}
    granulocyte_percent: {first: {mean: 1.4, sd: 2.0}}
    monocyte_count: {first: {mean: 0.6, sd: 0.6}}
    lymphocyte_count: {first: {mean: 1.6, sd: 3.0}}
    lymphocyte_percent: {first: {mean: 20.5, sd: 11.5}}
# Severe. The paper describes intensive care survivors and deaths as one group.
- labels: {death: 0, icu: 1}
  patients: 142
  traits: &severe_traits
    # Table 1
    sex: 0.552
    hypertension: 0.693
    diabetes: 0.331
    kidney_disease: 0.2
    # Table 2
    age: {mean: 75.76, sd: 14.26, bound: 110}
    # Assumed, to give three samples a patient, 3.2 days after diagnosis on average
    admission_day: [8, 41, 103, 206, 310, 372, 405]
    days_to_first_test: {mean: 0.7, sd: 1.5}
    test_days: {mean: 3, sd: 2}
    days_between_tests: {mean: 1.5, sd: 0.8, bound: 1}
    days_to_end: {mean: 4, sd: 4}
  markers: &severe_markers
    # Table 2
    glucose: {first: {mean: 140.3, sd: 59.4, to_unit: 0.0555}}
    creatinine: {first: {mean: 1.32, sd: 1.22, bound: 0.2, to_unit: 88.4}}
    sodium: {first: {mean: 139.76, sd: 6.85}}
    potassium: {first: {mean: 4.13, sd: 0.64}}
    chloride: {first: {mean: 102.47, sd: 6.91}}
    alt: {first: {mean: 39.69, sd: 63.01}}
    ldh: {first: {mean: 387.37, sd: 266.46, bound: 80}}
    lipaemic_index: {first: {mean: 5.06, sd: 6.96}}
    egfr: {first: {mean: 65.7, sd: 29.75, bound: -100}}
    icteric_index: {first: {mean: 0.72, sd: 0.63}}
    crp: {first: {mean: 98.13, sd: 87.8}}
    haemoglobin: {first: {mean: 12.74, sd: 2.12, bound: 30, to_unit: 10}}
    mchc: {first: {mean: 32.85, sd: 1.4, to_unit: 10}}
    rdw_sd: {first: {mean: 47.19, sd: 6.02, bound: 25}}
    haemolysis_index: {first: {mean: 12.69, sd: 22.24}}
    erythroblast_count: {first: {mean: 0.09, sd: 0.41}}
    wbc: {first: {mean: 9.41, sd: 8.1, bound: 2}}
    neutrophil_count: {first: {mean: 7.33, sd: 4.61}}
    eosinophil_count: {first: {mean: 0.02, sd: 0.09}}
    granulocyte_count: {first: {mean: 0.13, sd: 0.25}}
    basophil_count: {first: {mean: 0.02, sd: 0.02}}
    platelet_count: {first: {mean: 217.24, sd: 103.87}}
    monocyte_percent: {first: {mean: 7.02, sd: 5.76}}
    basophil_percent: {first: {mean: 0.23, sd: 0.24}}
    neutrophil_percent: {first: {mean: 78.72, sd: 14.59, bound: 100}}
    plcr: {first: {mean: 33.72, sd: 8.51}}
    # Assumed: the paper names these in its correlations, but prints no values
    erythroblast_percent: {first: {mean: 1.0, sd: 4.5}}
    mpv: {first: {mean: 11.1, sd: 1.05}}
    pdw: {first: {mean: 13.4, sd: 2.5}}
    haematocrit: {first: {mean: 38.8, sd: 6.2, bound: 90}}
    rbc: {first: {mean: 4.3, sd: 0.75, bound: 10}}
    mcv: {first: {mean: 90.5, sd: 6.5}}
    mch: {first: {mean: 29.7, sd: 2.3}}
    rdw_cv: {first: {mean: 14.4, sd: 1.8, bound: 9}}
    eosinophil_percent: {first: {mean: 0.3, sd: 1.0}}
    granulocyte_percent: {first: {mean: 1.3, sd: 1.8}}
    monocyte_count: {first: {mean: 0.6, sd: 0.6}}
    lymphocyte_count: {first: {mean: 1.3, sd: 1.5}}
    lymphocyte_percent: {first: {mean: 13.7, sd: 11.5}}
# It does not say how many of those who died had been in intensive care.
- labels: {death: 1, icu: null}
  patients: 392
  traits: *severe_traits
  markers: *severe_markers
pairs:
  # Section 2.3.1. Pearson's r is used on the normal scale, so skewed pairs come out a little weaker.
  erythroblast_count: {erythroblast_percent: 1.0}
  plcr: {mpv: 0.99, pdw: 0.96}
  mpv: {pdw: 0.95}
  haemoglobin: {haematocrit: 0.96, rbc: 0.87}
  rbc: {haematocrit: 0.9}
  wbc: {lymphocyte_count: 0.95, monocyte_count: 0.78}
  monocyte_count: {lymphocyte_count: 0.73}
  eosinophil_count: {eosinophil_percent: 0.88}
  mcv: {mch: 0.86}
  rdw_cv: {rdw_sd: 0.78}
  granulocyte_count: {granulocyte_percent: 0.72}
  neutrophil_percent: {lymphocyte_percent: -0.95}
  # Assumed, and under 0.70 because the paper does not list them
  neutrophil_count: {neutrophil_percent: 0.55, lymphocyte_percent: -0.55}
  crp: {ldh: 0.35, neutrophil_percent: 0.4, lymphocyte_percent: -0.4, neutrophil_count: 0.3}
  basophil_count: {basophil_percent: 0.6}
  egfr: {creatinine: -0.65, age: -0.5}
  sodium: {chloride: 0.6}
# Assumed, from here on
persistence: {
  glucose: 0.6, creatinine: 0.6, sodium: 0.6, potassium: 0.6, chloride: 0.6, alt: 0.6, ldh: 0.6,
  lipaemic_index: 0.6, egfr: 0.6, icteric_index: 0.6, crp: 0.6, haemoglobin: 0.6, mchc: 0.6,
  rdw_sd: 0.6, haemolysis_index: 0.6, erythroblast_count: 0.6, wbc: 0.6, neutrophil_count: 0.6,
  eosinophil_count: 0.6, granulocyte_count: 0.6, basophil_count: 0.6, platelet_count: 0.6,
  monocyte_percent: 0.6, basophil_percent: 0.6, neutrophil_percent: 0.6, plcr: 0.6,
  erythroblast_percent: 0.6, mpv: 0.6, pdw: 0.6, haematocrit: 0.6, rbc: 0.6, mcv: 0.6, mch: 0.6,
  rdw_cv: 0.6, eosinophil_percent: 0.6, granulocyte_percent: 0.6, monocyte_count: 0.6,
  lymphocyte_count: 0.6, lymphocyte_percent: 0.6}
decimals: {
  age: 0, glucose: 2, creatinine: 0, sodium: 0, potassium: 1, chloride: 0, alt: 0, ldh: 0,
  lipaemic_index: 0, egfr: 0, icteric_index: 1, crp: 1, haemoglobin: 0, mchc: 0, rdw_sd: 1,
  haemolysis_index: 0, erythroblast_count: 2, wbc: 2, neutrophil_count: 2, eosinophil_count: 2,
  granulocyte_count: 2, basophil_count: 2, platelet_count: 0, monocyte_percent: 1,
  basophil_percent: 1, neutrophil_percent: 1, plcr: 1, erythroblast_percent: 1, mpv: 1, pdw: 1,
  haematocrit: 1, rbc: 2, mcv: 1, mch: 1, rdw_cv: 1, eosinophil_percent: 1,
  granulocyte_percent: 1, monocyte_count: 2, lymphocyte_count: 2, lymphocyte_percent: 1}
panels: [[
  glucose, creatinine, sodium, potassium, chloride, alt, ldh, lipaemic_index, egfr, icteric_index,
  crp, haemoglobin, mchc, rdw_sd, haemolysis_index, erythroblast_count, wbc, neutrophil_count,
  eosinophil_count, granulocyte_count, basophil_count, platelet_count, monocyte_percent,
  basophil_percent, neutrophil_percent, plcr, erythroblast_percent, mpv, pdw, haematocrit, rbc,
  mcv, mch, rdw_cv, eosinophil_percent, granulocyte_percent, monocyte_count, lymphocyte_count,
  lymphocyte_percent]]
