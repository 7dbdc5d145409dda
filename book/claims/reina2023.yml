title: Reina-Reina et al. 2023
summary: >-
  Logistic regression on age, sex and routine blood tests predicts intensive care or death in 2,935
  patients in Valencia, with an AUC of 0.85 and a sensitivity of 79%.
needs: {outcome: death, variables: [age], markers: 2}
headline: {claim: tuned_auc, model: logistic, metric: auc}

appraisal:
  participants:
    risk: unclear
    reason: >-
      The cohort is large and includes outpatients. Infections that lasted under five days were left
      out, and the paper does not say how many early deaths went with them.
    evidence: late-samples-and-short-stays
  predictors:
    risk: high
    reason: >-
      Samples were taken at any time up to intensive care, and no cut-off before death is given, so
      the model has no fixed moment of use.
    evidence: one-change-at-a-time
  outcome:
    risk: unclear
    reason: >-
      Death is objective. Admission to intensive care is a decision, which the same blood results
      may have informed.
    evidence: the-patients
  analysis:
    risk: high
    reason: >-
      Folds are described by sample, with three samples a patient. Markers and settings were chosen
      on the folds that were reported, and calibration was not assessed.
    evidence: folds-by-sample-or-by-patient

settings:
  # The folds also choose the markers, and so who is studied.
  folds:
    value: 5
    bears_on: [cohort_*, markers_*, grid_*, untuned_*, tuned_*, tuning_*, odds_*]
  correlation_limit:
    value: 0.7
    bears_on: [markers_pairs, markers_dropped, grid_*, untuned_*, tuned_*, tuning_*, odds_*]

choices:
  - choice: A severe course means death alone where a cohort records no intensive care.
    why: The public cohorts with a full blood count record only death.
    bears_on: [grid_*, tuning_*, sign_*]
  - choice: The markers are chosen once, on folds that no seed moves, among the shares that keep 90% of the patients.
    why: >-
      The paper gives no limit on the patients lost, and we fixed the folds after seeing that
      neighbouring shares all but tie at Tongji.
    bears_on: [cohort_*, markers_*, grid_*, untuned_*, tuned_*, tuning_*, odds_*]
  - choice: The stratified folds are shuffled, and deal out samples rather than patients.
    why: The paper counts its folds in samples, and does not mention grouping them.
    bears_on: [grid_*, untuned_*, tuned_*, tuning_sensitivity, tuning_auc]
  - choice: The algorithms have scikit-learn's default settings, and are compared under standard scaling.
    why: >-
      The paper gives no settings and names no final scaler, so we took the one whose cell in
      Table 3 is the accuracy printed in the text.
    bears_on: [grid_*, untuned_*, tuned_*, tuning_sensitivity, tuning_auc]
  - choice: Tuning tries four ridge penalties and five class weights, for the best mean of sensitivity and accuracy.
    why: >-
      The paper gives no grid, blend or final settings, so its odds ratios are set against
      whichever of our settings comes nearest to them.
    bears_on: [tuned_*, tuning_sensitivity, tuning_auc, odds_table, odds_leading]
  - choice: The class weights are tested on iCTCF when over a third of the chapter's samples are severe.
    why: >-
      It is the one public cohort with both few deaths and a full blood count, and was picked on
      those grounds before the test was run.
    bears_on: [tuning_sensitivity, tuning_auc]
  - choice: The directions of the leading inputs come from a regression on them alone, with no penalty or weights.
    why: A penalty and class weights leave no valid standard errors.
    bears_on: [sign_*]
  - choice: Granulocytes are read as immature granulocytes.
    why: Their printed mean is a small fraction of the neutrophils'.
    bears_on: [sign_granulocyte_count, odds_table, cohort_laboratory]

claims:
  cohort_patients:
    claim: The number of patients
    source: Section 2.1
    published: "2,935"
  cohort_severe:
    claim: The number of patients who needed intensive care or died
    source: Table 1
    published: "534"
  cohort_deaths:
    claim: The number of patients who died
    source: Section 2.1
    published: "392"
  cohort_outpatients:
    claim: The number of outpatients
    source: Section 2.1
    published: "2,007"
    untested: It needs the hospital's records of who was admitted.
  cohort_samples:
    claim: The number of blood samples
    source: Table 2
    published: "8,844"
  cohort_severe_samples:
    claim: The number of samples from severe patients
    source: Table 2
    published: "1,604"
  cohort_delay:
    claim: The mean number of days from diagnosis to a sample
    source: Table 2
    published: "3.61"
  cohort_laboratory:
    claim: The mean and standard deviation of age and 26 markers, by severity
    source: Table 2
  cohort_history:
    claim: Sixteen items of medical history, by severity and sex
    source: Table 1
    untested: It needs the hospital's diagnosis codes.
  cohort_virology:
    claim: The number of virus and antibody tests that dated the infections
    source: Section 2.2.1
    published: "74,239"
    untested: It needs the hospital's virology records.

  markers_collected:
    claim: The number of laboratory markers collected
    source: Section 2.3
    published: "127"
  markers_share:
    claim: The share of markers, by availability, that predicts best
    source: Figure 2
    published: "30%"
  markers_pairs:
    claim: The number of pairs of markers that correlate above 0.70
    source: Section 2.3.1
    published: "15"
  markers_dropped:
    claim: The number of markers dropped for correlation
    source: Section 2.3.1
    published: "11"

  grid_table:
    claim: The accuracy of ten algorithms under seven scalers
    source: Table 3
    untested: It needs the paper's own patients, and the settings of nine algorithms, which are not given.
  grid_bayes:
    claim: Logistic regression is more accurate than naive Bayes
    source: Section 3.2
  grid_tree:
    claim: Logistic regression is more accurate than a decision tree
    source: Section 3.2
  grid_forest:
    claim: Logistic regression is within two points of the random forest's accuracy
    source: Section 3.2

  untuned_accuracy:
    claim: Accuracy of logistic regression before tuning
    source: Section 3.2
    published: "86.53%"
  untuned_sensitivity:
    claim: Sensitivity of logistic regression before tuning
    source: Section 3.2
    published: "36.59%"
  untuned_specificity:
    claim: Specificity of logistic regression before tuning
    source: Section 3.2
    published: "96.38%"
  untuned_precision:
    claim: Precision of logistic regression before tuning
    source: Section 3.2
    published: "69.09%"
  untuned_f1:
    claim: F1 score of logistic regression before tuning
    source: Section 3.2
    published: "38.74%"
  untuned_auc:
    claim: AUC of logistic regression before tuning
    source: Section 3.2
    published: "0.8418"
  tuned_accuracy:
    claim: Accuracy of the tuned logistic regression
    source: Section 3.3
    published: "77.27%"
  tuned_sensitivity:
    claim: Sensitivity of the tuned logistic regression
    source: Abstract
    published: "78.55%"
  tuned_specificity:
    claim: Specificity of the tuned logistic regression
    source: Section 3.3
    published: "77%"
  tuned_precision:
    claim: Precision of the tuned logistic regression
    source: Section 3.3
    published: "43.07%"
  tuned_f1:
    claim: F1 score of the tuned logistic regression
    source: Section 3.3
    published: "55.62%"
  tuned_auc:
    claim: AUC of the tuned logistic regression
    source: Section 3.3
    published: "0.8512"
  tuning_sensitivity:
    claim: Tuning the class weights raises sensitivity where the outcome is rare
    source: Section 3.3
  tuning_auc:
    claim: Tuning raises the AUC
    source: Section 3.3
  tuning_events_per_variable:
    claim: Events for each variable of the tuned model, counting samples
    source: Section 3.3
    published: "84.42"

  odds_table:
    claim: The odds ratios of the ten leading inputs
    source: Table 4
  odds_leading:
    claim: How many of the five inputs named as most important have the five largest coefficients
    source: Abstract
    published: "5"
  odds_probability:
    claim: The change in the probability of a severe course for a step in each input
    source: Table 4
    untested: The paper gives no formula for this column, nor the intercept that it would need.
  sign_ldh:
    claim: Higher lactate dehydrogenase goes with higher odds of a severe course
    source: Table 4
  sign_age:
    claim: Greater age goes with higher odds of a severe course
    source: Table 4
  sign_rdw_sd:
    claim: A wider red cell distribution goes with higher odds of a severe course
    source: Table 4
  sign_neutrophil_count:
    claim: A higher neutrophil count goes with higher odds of a severe course
    source: Table 4
  sign_basophil_count:
    claim: A higher basophil count goes with higher odds of a severe course
    source: Table 4
  sign_crp:
    claim: Higher C-reactive protein goes with higher odds of a severe course
    source: Table 4
  sign_platelet_count:
    claim: A higher platelet count goes with lower odds of a severe course
    source: Table 4
  sign_basophil_percent:
    claim: A higher basophil share goes with lower odds of a severe course
    source: Table 4
  sign_granulocyte_count:
    claim: A higher immature granulocyte count goes with lower odds of a severe course
    source: Table 4
  sign_mchc:
    claim: A higher red cell haemoglobin concentration goes with lower odds of a severe course
    source: Table 4

  text_sensitivity:
    claim: Sensitivity of the tuned model, as the results give it
    source: Section 3.3
    published: "78.05%"
    misprint: true
  text_auc:
    claim: AUC of the tuned model, as the conclusion gives it
    source: Section 5
    published: "0.86"
    misprint: true
  text_best:
    claim: Logistic regression was the best-performing model
    source: Section 5
  text_intervals:
    claim: The intervals of the odds ratios are confidence intervals at p < 0.001
    source: Table 4

tables:
  # Table 2, in the printed units. `to_unit` converts them to ours.
  laboratory: |
    variable, to_unit, other_mean, other_sd, severe_mean, severe_sd, mean, sd
    age, 1, 61.43, 17.4, 75.76, 14.26, 64.03, 17.75
    glucose, 0.0555, 125.61, 57.07, 140.3, 59.4, 128.27, 57.77
    creatinine, 88.4, 0.96, 0.83, 1.32, 1.22, 1.03, 0.92
    sodium, 1, 138.34, 3.65, 139.76, 6.85, 138.6, 4.44
    potassium, 1, 4.14, 0.52, 4.13, 0.64, 4.14, 0.54
    chloride, 1, 101.91, 3.97, 102.47, 6.91, 102.01, 4.65
    alt, 1, 44.19, 55.81, 39.69, 63.01, 43.37, 57.2
    ldh, 1, 266.45, 101.7, 387.37, 266.46, 288.38, 153.32
    lipaemic_index, 1, 6.75, 8.66, 5.06, 6.96, 6.44, 8.4
    egfr, 1, 85.57, 25.84, 65.7, 29.75, 81.97, 27.67
    icteric_index, 1, 0.69, 0.32, 0.72, 0.63, 0.69, 0.4
    crp, 1, 49.19, 58.71, 98.13, 87.8, 58.07, 67.63
    haemoglobin, 10, 13.26, 1.76, 12.74, 2.12, 13.16, 1.84
    mchc, 10, 33.35, 1.24, 32.85, 1.4, 33.26, 1.29
    rdw_sd, 1, 43.13, 4.87, 47.19, 6.02, 43.87, 5.33
    haemolysis_index, 1, 10.81, 19.73, 12.69, 22.24, 11.15, 20.22
    erythroblast_count, 1, 0.03, 0.14, 0.09, 0.41, 0.04, 0.22
    wbc, 1, 7.84, 13.35, 9.41, 8.1, 8.12, 12.57
    neutrophil_count, 1, 5.48, 3.25, 7.33, 4.61, 5.82, 3.61
    eosinophil_count, 1, 0.04, 0.08, 0.02, 0.09, 0.03, 0.08
    granulocyte_count, 1, 0.13, 0.32, 0.13, 0.25, 0.13, 0.31
    basophil_count, 1, 0.02, 0.02, 0.02, 0.02, 0.02, 0.02
    platelet_count, 1, 262.01, 114.02, 217.24, 103.87, 253.89, 113.56
    monocyte_percent, 1, 8.2, 3.83, 7.02, 5.76, 7.98, 4.27
    basophil_percent, 1, 0.31, 0.26, 0.23, 0.24, 0.3, 0.26
    neutrophil_percent, 1, 70.33, 13.72, 78.72, 14.59, 71.85, 14.25
    plcr, 1, 30.69, 8.05, 33.72, 8.51, 31.24, 8.22
  # Table 3, with a row an algorithm.
  accuracy: |
    Algorithm, Min-max, Standard, Max-abs, Robust, Quantile normal, Quantile uniform, Yeo-Johnson
    Support vector machine, 0.8675, 0.8445, 0.8633, 0.8437, 0.8576, 0.8506, 0.8593
    Logistic regression, 0.852, 0.8653, 0.8492, 0.8553, 0.855, 0.8512, 0.8557
    Nearest neighbours, 0.8632, 0.8651, 0.8641, 0.8593, 0.8549, 0.8646, 0.8637
    Decision tree, 0.8164, 0.8124, 0.816, 0.8177, 0.8169, 0.8145, 0.8163
    Naive Bayes, 0.8147, 0.8147, 0.8147, 0.8147, 0.8034, 0.7844, 0.801
    Random forest, 0.873, 0.8703, 0.8712, 0.8699, 0.8712, 0.8712, 0.8716
    Neural network, 0.841, 0.8579, 0.8415, 0.8597, 0.8587, 0.8488, 0.8583
    Gaussian process, 0.8524, 0.8515, 0.85, 0.8508, 0.8549, 0.856, 0.8657
    AdaBoost, 0.8521, 0.8523, 0.8521, 0.8521, 0.8523, 0.8523, 0.8531
    Bagging, 0.8477, 0.8693, 0.839, 0.8467, 0.8632, 0.8677, 0.8643
  # The abstract's most important inputs.
  leading: |
    variable
    ldh
    age
    rdw_sd
    neutrophil_count
    platelet_count
  # Table 4.
  odds: |
    variable, log_odds, odds_ratio, se, low, high
    ldh, 0.821, 2.273, 0.119, 2.155, 2.392
    age, 0.663, 1.940, 0.103, 1.837, 2.043
    rdw_sd, 0.338, 1.402, 0.078, 1.324, 1.480
    neutrophil_count, 0.308, 1.361, 0.100, 1.261, 1.460
    basophil_count, 0.217, 1.242, 0.123, 1.119, 1.365
    crp, 0.211, 1.235, 0.046, 1.189, 1.280
    platelet_count, -0.421, 0.656, 0.039, 0.617, 0.695
    basophil_percent, -0.276, 0.758, 0.081, 0.678, 0.839
    granulocyte_count, -0.233, 0.792, 0.057, 0.736, 0.849
    mchc, -0.204, 0.816, 0.050, 0.765, 0.866
