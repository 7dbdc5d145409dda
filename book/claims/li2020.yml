title: Li et al. 2020
summary: >-
  A small neural network, and a point score, predict intensive care and death from five or six
  values taken at admission.
needs:
  variables: [age]
  outcome: death
headline: {claim: network_death_test_auc, model: death_network, metric: auc}
appraisal:
  participants:
    risk: high
    reason: >-
      All admitted patients of one hospital were enrolled, but the 86 still in hospital, all of
      them intensive care patients, were left out of the analysis of death.
    evidence: patients-still-in-hospital
  predictors:
    risk: low
    reason: The inputs are routine values taken at admission, before death or discharge was known.
    evidence: choosing-the-inputs
  outcome:
    risk: unclear
    reason: >-
      Death in hospital is objective. Intensive care is a decision that may rest on the inputs
      themselves, and 77 of the 271 patients went there on arrival.
    evidence: patients-still-in-hospital
  analysis:
    risk: high
    reason: >-
      The results rest on one test set of about a hundred patients, with intervals far narrower
      than that allows. Calibration is not reported, and no regression is fitted for comparison.
    evidence: how-sure-is-one-test-set
claims:
  flow_investigated:
    claim: Persons under investigation in the hospital's registry
    source: Abstract
    published: "5,766"
    untested: The published files hold only admitted patients. The abstract gives this number
      alone, while about a fifth as many were analysed.
  flow_positive:
    claim: Persons who tested positive
    source: Figure 1
    published: "2,594"
    untested: The published files hold only admitted patients.
  flow_admitted:
    claim: Patients admitted with COVID-19
    source: Figure 1
    published: "1,108"
  flow_excluded:
    claim: Admitted patients left out for missing values
    source: Methods
    published: "2"
  flow_icu:
    claim: Patients who went to intensive care
    source: Figure 1
    published: "271"
  flow_ward:
    claim: Patients who stayed on a ward
    source: Figure 1
    published: "837"
  flow_direct:
    claim: Patients who went straight to intensive care
    source: Figure 1
    published: "77"
    untested: The files do not say when a patient went to intensive care.
  flow_unresolved:
    claim: Patients still in hospital, and so left out of the analysis of death
    source: Figure 1
    published: "86"
  flow_deaths:
    claim: Deaths in hospital
    source: Table 3
    published: "142"
  flow_survivors:
    claim: Patients discharged alive
    source: Table 3
    published: "880"
  table_icu:
    claim: Age, sex, history and symptoms of the patients in intensive care
    source: Table 1
  table_death:
    claim: Age, sex, history and symptoms of the patients who died
    source: Table 3
  slip_coronary:
    claim: Patients with coronary disease in Table 3, whose patients are all in Table 1
    source: Tables 1 and 3
    published: "154"
    misprint: true
  slip_headache:
    claim: Share of intensive care patients with headache
    source: Table 1
    published: "9.6%"
    misprint: true
  slip_xray_count:
    claim: Intensive care patients with an abnormal chest X-ray
    source: Table 1
    published: "227"
    misprint: true
  slip_sex:
    claim: p-value for sex and death, as the text gives it
    source: Results
    published: "0.014"
    misprint: true
  slip_icu_auc_table:
    claim: The ICU network's test AUC, as its table gives it
    source: Table 2
    published: "0.728"
  slip_icu_auc_discussion:
    claim: The ICU network's test AUC, as the discussion gives it
    source: Discussion
    published: "0.779"
    misprint: true
  slip_death_auc_discussion:
    claim: The death network's test AUC, as the discussion gives it
    source: Discussion
    published: "0.882"
  slip_inputs:
    claim: Inputs of each model, as the discussion gives them
    source: Discussion
    published: "5"
    misprint: true
  boruta_icu_confirmed:
    claim: Variables that Boruta confirms for ICU admission
    source: Figure 2
    published: "10"
  boruta_icu_top:
    claim: 'The ICU model''s five inputs lead Boruta''s ranking: the number that do'
    source: Figure 2
    published: "5"
  boruta_death_confirmed:
    claim: Variables that Boruta confirms for death
    source: Figure 5
    published: "15"
  boruta_death_top:
    claim: 'The death model''s six inputs lead Boruta''s ranking: the number that do'
    source: Figure 5
    published: "6"
  boruta_rank_heart_failure:
    claim: Boruta's rank of heart failure for death
    source: Discussion
    published: "7"
  boruta_rank_copd:
    claim: Boruta's rank of COPD for death
    source: Discussion
    published: "11"
  boruta_rank_coronary_disease:
    claim: Boruta's rank of coronary disease for death
    source: Discussion
    published: "14"
  correlation_icu:
    claim: Strongest correlation between two inputs of the ICU model
    source: Methods
    published: "<0.5"
  correlation_death:
    claim: Strongest correlation between two inputs of the death model
    source: Methods
    published: "<0.5"
  network_icu_train_auc:
    claim: AUC of the ICU network on training patients
    source: Table 2
    published: "0.751"
  network_icu_train_accuracy:
    claim: Accuracy of the ICU network on training patients
    source: Table 2
    published: "0.703"
  network_icu_train_sensitivity:
    claim: Sensitivity of the ICU network on training patients
    source: Table 2
    published: "0.707"
  network_icu_train_specificity:
    claim: Specificity of the ICU network on training patients
    source: Table 2
    published: "0.701"
  network_icu_train_precision:
    claim: Precision of the ICU network on training patients
    source: Table 2
    published: "0.437"
  network_icu_train_npv:
    claim: Negative predictive value of the ICU network on training patients
    source: Table 2
    published: "0.879"
  network_icu_train_f1:
    claim: F1 score of the ICU network on training patients
    source: Table 2
    published: "0.540"
  network_icu_test_auc:
    claim: AUC of the ICU network on test patients
    source: Abstract
    published: "0.780"
  network_icu_test_accuracy:
    claim: Accuracy of the ICU network on test patients
    source: Table 2
    published: "0.721"
  network_icu_test_sensitivity:
    claim: Sensitivity of the ICU network on test patients
    source: Table 2
    published: "0.760"
  network_icu_test_specificity:
    claim: Specificity of the ICU network on test patients
    source: Table 2
    published: "0.709"
  network_icu_test_precision:
    claim: Precision of the ICU network on test patients
    source: Table 2
    published: "0.432"
  network_icu_test_npv:
    claim: Negative predictive value of the ICU network on test patients
    source: Table 2
    published: "0.910"
  network_icu_test_f1:
    claim: F1 score of the ICU network on test patients
    source: Table 2
    published: "0.551"
  network_death_train_auc:
    claim: AUC of the death network on training patients
    source: Table 4
    published: "0.852"
  network_death_train_accuracy:
    claim: Accuracy of the death network on training patients
    source: Table 4
    published: "0.892"
  network_death_train_sensitivity:
    claim: Sensitivity of the death network on training patients
    source: Table 4
    published: "0.706"
  network_death_train_specificity:
    claim: Specificity of the death network on training patients
    source: Table 4
    published: "0.922"
  network_death_train_precision:
    claim: Precision of the death network on training patients
    source: Table 4
    published: "0.589"
  network_death_train_npv:
    claim: Negative predictive value of the death network on training patients
    source: Table 4
    published: "0.952"
  network_death_train_f1:
    claim: F1 score of the death network on training patients
    source: Table 4
    published: "0.642"
  network_death_test_auc:
    claim: AUC of the death network on test patients
    source: Abstract
    published: "0.844"
  network_death_test_accuracy:
    claim: Accuracy of the death network on test patients
    source: Table 4
    published: "0.853"
  network_death_test_sensitivity:
    claim: Sensitivity of the death network on test patients
    source: Table 4
    published: "0.750"
  network_death_test_specificity:
    claim: Specificity of the death network on test patients
    source: Table 4
    published: "0.872"
  network_death_test_precision:
    claim: Precision of the death network on test patients
    source: Table 4
    published: "0.522"
  network_death_test_npv:
    claim: Negative predictive value of the death network on test patients
    source: Table 4
    published: "0.949"
  network_death_test_f1:
    claim: F1 score of the death network on test patients
    source: Table 4
    published: "0.616"
  advantage_icu:
    claim: One network predicts ICU admission better than logistic regression (difference in AUC)
    source: Discussion
  advantage_death:
    claim: One network predicts death better than logistic regression (difference in AUC)
    source: Discussion
  odds_icu_procalcitonin:
    claim: Odds ratio of ICU admission for procalcitonin above 0.5 ng/mL
    source: Results
    published: "3.062"
  odds_icu_ldh:
    claim: Odds ratio of ICU admission for LDH from 487 to 12,586.7 U/L
    source: Results
    published: "3.846"
  odds_icu_crp:
    claim: Odds ratio of ICU admission for CRP above 14.2 mg/dL
    source: Results
    published: "3.001"
  odds_icu_ferritin:
    claim: Odds ratio of ICU admission for ferritin from 1,250 to 13,080.5 ng/mL
    source: Results
    published: "2.449"
  odds_icu_spo2:
    claim: Odds ratio of ICU admission for oxygen saturation below 88.8%
    source: Results
    published: "3.665"
  score_icu_p:
    claim: Largest p-value among the items of the ICU score
    source: Methods
    published: "<0.001"
  score_icu_auc:
    claim: AUC of the ICU point score on test patients
    source: Abstract
    published: "0.728"
  score_icu_rises:
    claim: The rate of ICU admission rises with each point (the smallest rise)
    source: Figure 4
  odds_death_age:
    claim: Odds ratio of death for age above 71
    source: Results
    published: "4.301"
  odds_death_ldh:
    claim: Odds ratio of death for LDH above 487 U/L
    source: Results
    published: "3.418"
  odds_death_procalcitonin:
    claim: Odds ratio of death for procalcitonin above 1.1 ng/mL
    source: Results
    published: "6.232"
  odds_death_troponin:
    claim: Odds ratio of death for troponin above 0.03 ng/mL
    source: Results
    published: "5.253"
  odds_death_crp:
    claim: Odds ratio of death for CRP above 17 mg/dL
    source: Results
    published: "4.240"
  odds_death_spo2:
    claim: Odds ratio of death for oxygen saturation below 88%
    source: Results
    published: "3.750"
  score_death_p:
    claim: Largest p-value among the items of the death score
    source: Methods
    published: "<0.001"
  score_death_auc:
    claim: AUC of the death point score on test patients
    source: Abstract
    published: "0.848"
  score_death_rises:
    claim: The rate of death rises with each point (the smallest rise)
    source: Figure 7
settings:
  most_missing:
    value: 0.15
    bears_on: [boruta_*, correlation_*, network_*, advantage_*, odds_*, score_*]
  hidden_layers: {value: [6, 8, 16, 8, 4], bears_on: [network_*, advantage_*]}
  learning_rate: {value: 0.01, bears_on: [network_*, advantage_*]}
  epochs: {value: 100, bears_on: [network_*, advantage_*]}
  networks: {value: 5, bears_on: [network_*]}
  test_share: {value: 0.1, bears_on: [network_*, advantage_*, score_*_auc]}
  # No claim rests on these: the paper prints no result of its folds, and we judge its own cut-offs.
  folds: {value: 5, bears_on: []}
  icu_risk: {value: 0.3, bears_on: []}
  death_risk: {value: 0.2, bears_on: []}
choices:
  - choice: >-
      Boruta ranks by permutation importance, the default of the R package that the paper cites,
      although the text describes Gini importance.
    why: >-
      The paper names no change to the package's settings and this comes nearest its ranks, but we
      settled on it after Gini importance had missed them, so each verdict on a rank gives both.
    bears_on: [boruta_*]
  - choice: Boruta's trees split a variable only between 32 bins of its ranks.
    why: Twenty reruns at full size for each outcome need up to two million trees.
    bears_on: [boruta_*]
  - choice: One rerun is the mean of five networks trained on all the training patients of a split.
    why: >-
      The paper prints no result of its five-fold validation, so the chapter reruns that beside this
      reading and gives it no verdict.
    bears_on: [network_*, advantage_*]
  - choice: >-
      Inputs are standardised, batches hold 32 patients, weights have a light penalty, and splits
      are not stratified.
    why: >-
      The paper states none of these, and its test results imply outcome rates unlike the cohort's.
    bears_on: [network_*, advantage_*, score_*_auc]
  - choice: The threshold is the one with the best balanced accuracy on the training patients.
    why: >-
      The paper gives none, and this rule comes nearer to its printed sensitivities than a threshold
      of 0.5 does.
    bears_on:
      - network_*_accuracy
      - network_*_sensitivity
      - network_*_specificity
      - network_*_precision
      - network_*_npv
      - network_*_f1
  - choice: Odds ratios are crude, and on all the patients.
    why: The text does not say, and this is the reading that gives the printed values.
    bears_on: [odds_*, score_*_p]
  - choice: >-
      A score's rate must rise at every step, on all the patients, with the top scores pooled to
      hold one patient in twenty.
    why: >-
      This is the strict reading, as the score's AUC already tests the looser one, and the paper's
      test set is not marked in its files.
    bears_on: [score_*_rises]
  - choice: The two excluded patients are added back to the files as ward patients who lived.
    why: The files hold as many intensive care patients and deaths as the paper prints.
    bears_on: [flow_admitted, flow_ward, flow_survivors]
tables:
  # Tables 1 (icu) and 3 (death), in the paper's units: patients with the outcome, then the others.
  icu_counts: |
    variable, count, share, other_count, other_share, p
    sex, 183, 67.5%, 452, 54.0%, <0.001
    smoking, 61, 22.6%, 214, 25.6%, 0.332
    diabetes, 80, 29.5%, 220, 26.3%, 0.308
    hypertension, 126, 46.5%, 412, 49.3%, 0.442
    asthma, 23, 8.5%, 43, 5.1%, 0.054
    copd, 39, 14.4%, 126, 15.1%, 0.845
    coronary_disease, 17, 6.3%, 76, 9.1%, 0.166
    heart_failure, 18, 6.6%, 62, 7.4%, 0.787
    cancer, 15, 5.5%, 88, 10.5%, 0.016
    immunosuppression, 20, 7.4%, 64, 7.7%, 1.000
    kidney_disease, 20, 7.4%, 81, 9.7%, 0.276
    fever, 191, 70.5%, 547, 65.4%, 0.138
    cough, 191, 70.5%, 564, 67.4%, 0.368
    dyspnoea, 210, 77.5%, 557, 66.5%, 0.001
    fatigue, 56, 20.7%, 201, 24.0%, 0.282
    sputum, 25, 9.2%, 50, 6.0%, 0.071
    myalgia, 61, 22.5%, 192, 22.9%, 0.934
    diarrhoea, 60, 22.1%, 201, 24.0%, 0.565
    nausea, 48, 17.7%, 176, 21.0%, 0.258
    sore_throat, 21, 7.7%, 61, 7.3%, 0.790
    runny_nose, 14, 5.2%, 36, 4.3%, 0.613
    loss_of_smell, 11, 4.1%, 34, 4.1%, 1.000
    loss_of_taste, 12, 4.4%, 42, 5.0%, 0.871
    headache, 80, 9.6%, 28, 10.3%, 0.724
    chest_pain, 43, 15.9%, 133, 15.9%, 1.000
  icu_medians: |
    variable, median, q1, q3, other_median, other_q1, other_q3, p
    age, 59, 49, 71, 62, 50, 76, 0.027
    heart_rate, 100, 87, 115, 98, 83, 110, 0.003
    respiratory_rate, 23, 18, 30, 20, 18, 24, <0.001
    spo2, 93, 87, 96, 94, 92, 97, <0.001
    systolic_bp, 122, 108, 137, 127, 114, 144, 0.003
    temperature, 37.4, 36.9, 38.3, 37.3, 36.9, 38.0, 0.021
    alt, 37, 22, 59, 29, 17, 51, <0.001
    crp, 12.8, 6.9, 22.1, 7.2, 3.2, 13.3, <0.001
    d_dimer, 401, 257, 831, 353, 217, 657, 0.012
    ferritin, 1132, 582, 1867, 613, 289, 1234, <0.001
    ldh, 436, 332, 593, 332, 257, 433, <0.001
    lymphocyte_percent, 10.6, 6.1, 15.4, 13.1, 8.4, 19.5, <0.001
    procalcitonin, 0.29, 0.16, 0.77, 0.15, 0.09, 0.28, <0.001
    troponin, 0.01, 0.01, 0.01, 0.01, 0.01, 0.01, 0.596
  icu_origins: |
    variable, group, count, other_count, p
    ethnicity, Hispanic/latino, 78, 223, 0.153
    ethnicity, Non-hispanic/latino, 148, 507, 0.153
    ethnicity, Unknown, 45, 107, 0.153
    race, Caucasian, 123, 453, 0.003
    race, African American, 13, 61, 0.003
    race, Asian, 20, 26, 0.003
    race, American Indian/Alaska Native, 2, 2, 0.003
    race, Native Hawaiian or other Pacific Islander, 0, 1, 0.003
    race, More than one race, 0, 5, 0.003
    race, Unknown/not reported, 113, 289, 0.003
  death_counts: |
    variable, count, share, other_count, other_share, p
    sex, 93, 65.5%, 484, 55.0%, 0.022
    smoking, 52, 36.6%, 204, 23.2%, 0.001
    diabetes, 48, 33.8%, 229, 26.1%, 0.067
    hypertension, 92, 64.8%, 402, 45.8%, <0.001
    asthma, 6, 4.2%, 51, 5.8%, 0.557
    copd, 23, 16.2%, 66, 7.5%, 0.002
    coronary_disease, 39, 27.5%, 115, 13.1%, <0.001
    heart_failure, 29, 20.4%, 47, 5.4%, <0.001
    cancer, 19, 13.4%, 78, 8.9%, 0.092
    immunosuppression, 8, 5.6%, 65, 7.4%, 0.598
    kidney_disease, 20, 14.1%, 75, 8.5%, 0.043
    fever, 81, 57.0%, 599, 68.1%, 0.012
    cough, 73, 51.4%, 628, 71.4%, <0.001
    dyspnoea, 102, 71.8%, 594, 67.5%, 0.333
    fatigue, 19, 13.4%, 216, 24.5%, 0.003
    sputum, 10, 7.0%, 58, 6.6%, 0.856
    myalgia, 15, 10.6%, 220, 25.0%, <0.001
    diarrhoea, 27, 19.0%, 211, 24.0%, 0.239
    nausea, 10, 7.0%, 192, 21.8%, <0.001
    sore_throat, 7, 4.9%, 69, 7.8%, 0.300
    runny_nose, 4, 2.8%, 41, 4.7%, 0.386
    loss_of_smell, 2, 1.4%, 38, 4.3%, 0.106
    loss_of_taste, 2, 1.4%, 48, 5.5%, 0.035
    headache, 7, 4.9%, 90, 10.2%, 0.045
    chest_pain, 10, 7.0%, 151, 17.2%, 0.001
  death_medians: |
    variable, median, q1, q3, other_median, other_q1, other_q3, p
    age, 76, 66, 84, 59, 49, 72, <0.001
    heart_rate, 96, 81, 115, 99, 85, 110, 0.496
    respiratory_rate, 24, 20, 32, 20, 18, 24, <0.001
    spo2, 93, 88, 96, 94, 92, 96, <0.001
    systolic_bp, 127, 105, 142, 125, 113, 143, 0.568
    temperature, 37.1, 36.7, 37.6, 37.3, 36.9, 38.1, <0.001
    alt, 30.0, 17.0, 54.0, 30.0, 18.0, 52.0, 0.666
    crp, 13.4, 6.9, 21.8, 7.5, 3.2, 13.4, <0.001
    d_dimer, 635, 365, 1753, 333, 213, 606, <0.001
    ferritin, 981, 442, 1657, 640, 308, 1333, <0.001
    ldh, 436, 330, 638, 333, 257, 434, <0.001
    lymphocyte_percent, 8.9, 5.3, 13.6, 13.3, 8.7, 19.4, <0.001
    procalcitonin, 0.34, 0.18, 1.26, 0.15, 0.090, 0.28, <0.001
    troponin, 0.02, 0.01, 0.07, 0.01, 0.01, 0.01, <0.001
  death_origins: |
    variable, group, count, other_count, p
    ethnicity, Hispanic/Latino, 23, 251, 0.001
    ethnicity, Non-Hispanic/Latino, 105, 504, 0.001
    ethnicity, Unknown, 14, 125, 0.001
    race, Caucasian, 91, 450, 0.023
    race, African American, 6, 61, 0.023
    race, Asian, 9, 33, 0.023
    race, American Indian/Alaska Native, 1, 2, 0.023
    race, Native Hawaiian or other Pacific Islander, 0, 1, 0.023
    race, More than one race, 0, 5, 0.023
    race, Unknown/not reported, 35, 328, 0.023
  icu_xrays: |
    finding, count, other_count
    abnormal, 227, 694
    unilateral, 26, 140
    bilateral, 218, 536
  intervals: |
    claim, low, high
    network_icu_test_auc, 0.760, 0.785
    network_death_test_auc, 0.839, 0.848
    score_icu_auc, 0.726, 0.729
    score_death_auc, 0.847, 0.849
  # One point for each value strictly between low and high.
  icu_points: |
    variable, low, high, unit
    procalcitonin, 0.5, inf, ng/mL
    ldh, 487, 12586.7, U/L
    crp, 14.2, inf, mg/dL
    ferritin, 1250, 13080.5, ng/mL
    spo2, -inf, 88.8, %
  death_points: |
    variable, low, high, unit
    age, 71, inf, years
    ldh, 487, inf, U/L
    procalcitonin, 1.1, inf, ng/mL
    troponin, 0.03, inf, ng/mL
    crp, 17, inf, mg/dL
    spo2, -inf, 88, %
