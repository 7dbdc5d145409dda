title: Ko et al. 2020
summary: >-
  EDRnet, an average of neural networks and random forests on 28 routine blood markers, age and
  sex, predicts death from tests taken at admission, with 93% accuracy in Wuhan and 92% in Korea.
needs: {outcome: death, variables: [age]}
headline: {claim: cv_edrnet_accuracy, model: edrnet, metric: accuracy}

appraisal:
  participants:
    risk: high
    reason: >-
      The model was built in one hospital where nearly half of the patients died, and tested where
      2% did. The stated rule of a blood test within a day does not give the 361 patients analysed.
    evidence: the-patients
  predictors:
    risk: high
    reason: >-
      Some training values were taken more than 24 hours after admission. The test patients lacked
      about 9 of the 28 markers, which were filled with the means of a far sicker cohort.
    evidence: markers-filled-with-the-mean
  outcome:
    risk: low
    reason: Death in hospital is objective, and does not depend on how the predictors were read.
    evidence: the-patients
  analysis:
    risk: high
    reason: >-
      The test set held two deaths, on which eight models were compared. Markers were selected
      before cross-validation, and neither calibration nor confidence intervals were reported.
    evidence: what-two-deaths-can-prove

settings:
  hours:
    value: 24
    bears_on: [patients_kept, patients_untested, patients_table, patients_tests, selection_*, cv_*, external_*]
  p_value: {value: 1.0e-5, bears_on: [selection_significant, selection_kept]}
  availability: {value: 0.9, bears_on: [selection_kept]}
  hidden_layers:
    value: [30, 16, 8]
    bears_on: [network_parameters, cv_network_*, cv_edrnet_*, external_edrnet_*, external_beats_*, external_*_markers]
  dropout:
    value: 0.3
    bears_on: &networks [cv_network_*, cv_edrnet_*, external_edrnet_*, external_beats_*, external_*_markers]
  learning_rate: {value: 1.0e-4, bears_on: *networks}
  batch_size: {value: 64, bears_on: *networks}
  trees:
    value: 100
    bears_on: &forests [cv_*forest*, cv_edrnet_*, external_edrnet_*, external_beats_*, external_*_markers]
  depth: {value: 4, bears_on: *forests}
  split_features: {value: 5, bears_on: *forests}
  folds: {value: 10, bears_on: [cv_*, external_edrnet_*, external_beats_*, external_*_markers]}
  repeats:
    value: 10
    bears_on: &finished [external_edrnet_*, external_beats_*, external_*_markers]
  marker_draws: {value: 100, bears_on: []}  # It shapes a figure alone.

choices:
  - choice: The 24 hours of blood tests are counted from each patient's first test, not from admission.
    why: >-
      We chose this because it gives the printed 361 patients and 32 significant markers; the text
      does not allow it, so the counts of patients and markers are judged by the stated window.
    bears_on: [patients_table, patients_tests, selection_table, cv_*, external_*]
  - choice: Of two results in the window, the first counts.
    why: The paper does not say, and the first is the nearer to admission.
    bears_on: [selection_*, cv_*, external_*]
  - choice: The models take the paper's 28 markers, not those that its rule selects for us.
    why: This keeps the model the authors' own, though our values do not give their Table 2.
    bears_on: [network_parameters, cv_*, external_*]
  - choice: One rerun of Table 4 is one 10-fold cross-validation, with EDRnet as the mean of each fold's network and forest.
    why: >-
      The paper does not say how Table 4 was made; if it averages all ten cross-validations, our
      intervals are about three times too wide, which favours the paper.
    bears_on: [cv_*]
  - choice: The networks have ReLU units and one sigmoid output, and train for 800 epochs with no early stop.
    why: >-
      The paper gives no activation or epochs; one output gives its printed number of parameters,
      and fits its binary loss, and the held-out loss is level by then.
    bears_on: [network_parameters, cv_network_*, cv_edrnet_*, external_edrnet_*, external_beats_*, external_*_markers]
  - choice: Each network and forest is weighted by one over its held-out log loss.
    why: Our copy of the paper lacks the formula, and its text says only that the weight comes from that loss.
    bears_on: *finished
  - choice: The iCTCF patients stand in for the Korean ones, XGBoost and AdaBoost are tuned on a small grid, and gaps in Yan's rule take the training mean.
    why: We lack the Korean patients and the rivals' settings, and the paper does not say how the rule met a gap.
    bears_on: [external_*]
  - choice: The plateau is tested as all of a patient's markers against 19 random ones, in those who have more than 19.
    why: >-
      The paper gives no margin, so the book's own applies; we settled on this test after seeing
      a like difference.
    bears_on: [external_more_markers]

claims:
  patients_in_file:
    claim: The number of patients in the Tongji file
    source: Data Sets
    published: "375"
  patients_kept:
    claim: The number of Tongji patients analysed
    source: Table 1
    published: "361"
  patients_untested:
    claim: The number of Tongji patients with no blood test within a day of admission
    source: Data Sets
    published: "14"
  patients_table:
    claim: Survivors, sex, age and length of stay of the training patients
    source: Table 1
  patients_tests:
    claim: The mean number of blood markers measured in a training patient
    source: Table 1
    published: "61.21"

  selection_significant:
    claim: The number of markers that differ between deaths and survivors at p below 0.00001
    source: Feature Selection
    published: "32"
  selection_kept:
    claim: The number of markers left once those that over 10% of patients lack are dropped
    source: Feature Selection
    published: "28"
  selection_table:
    claim: The p-value and availability of each selected marker
    source: Table 2
  network_parameters:
    claim: The number of weights and biases in the network, with 30 inputs
    source: Development of an Ensemble AI Model
    published: "1571"

  cv_forest_sensitivity:
    claim: Cross-validated sensitivity of the random forest
    source: Table 4
    published: "0.89"
  cv_forest_specificity:
    claim: Cross-validated specificity of the random forest
    source: Table 4
    published: "0.89"
  cv_forest_accuracy:
    claim: Cross-validated accuracy of the random forest
    source: Table 4
    published: "0.89"
  cv_forest_balanced_accuracy:
    claim: Cross-validated balanced accuracy of the random forest
    source: Table 4
    published: "0.89"
  cv_network_sensitivity:
    claim: Cross-validated sensitivity of the neural network
    source: Table 4
    published: "0.91"
  cv_network_specificity:
    claim: Cross-validated specificity of the neural network
    source: Table 4
    published: "0.93"
  cv_network_accuracy:
    claim: Cross-validated accuracy of the neural network
    source: Table 4
    published: "0.92"
  cv_network_balanced_accuracy:
    claim: Cross-validated balanced accuracy of the neural network
    source: Table 4
    published: "0.92"
  cv_edrnet_sensitivity:
    claim: Cross-validated sensitivity of EDRnet
    source: Table 4
    published: "0.92"
  cv_edrnet_specificity:
    claim: Cross-validated specificity of EDRnet
    source: Table 4
    published: "0.93"
  cv_edrnet_accuracy:
    claim: Cross-validated accuracy of EDRnet
    source: Table 4
    published: "0.93"
  cv_edrnet_balanced_accuracy:
    claim: Cross-validated balanced accuracy of EDRnet
    source: Table 4
    published: "0.93"
  cv_edrnet_beats_forest:
    claim: In cross-validation EDRnet is more accurate than the random forest
    source: Table 4
  cv_edrnet_beats_network:
    claim: In cross-validation EDRnet is more accurate than the neural network
    source: Table 4
  cv_network_beats_forest:
    claim: In cross-validation the neural network is more accurate than the random forest
    source: Table 4

  external_edrnet_sensitivity:
    claim: Sensitivity of EDRnet in the Korean hospitals
    source: Table 5
    published: "100%"
  external_edrnet_specificity:
    claim: Specificity of EDRnet in the Korean hospitals
    source: Table 5
    published: "91%"
  external_edrnet_accuracy:
    claim: Accuracy of EDRnet in the Korean hospitals
    source: Table 5
    published: "92%"
  external_edrnet_balanced_accuracy:
    claim: Balanced accuracy of EDRnet in the Korean hospitals
    source: Table 5
    published: "96%"
  external_rule_accuracy:
    claim: Accuracy of Yan's three-marker rule in the Korean hospitals
    source: Table 6
    published: "36%"
  external_beats_xgboost:
    claim: In other hospitals EDRnet has a higher balanced accuracy than XGBoost
    source: Table 6
  external_beats_adaboost:
    claim: In other hospitals EDRnet has a higher balanced accuracy than AdaBoost
    source: Table 6
  external_beats_forest:
    claim: In other hospitals EDRnet has a higher balanced accuracy than the random forest
    source: Table 6
  external_beats_network:
    claim: In other hospitals EDRnet has a higher balanced accuracy than the neural network
    source: Table 6
  external_beats_network_xgboost:
    claim: In other hospitals EDRnet has a higher balanced accuracy than the network with XGBoost
    source: Table 6
  external_beats_network_adaboost:
    claim: In other hospitals EDRnet has a higher balanced accuracy than the network with AdaBoost
    source: Table 6
  external_beats_rule:
    claim: In other hospitals EDRnet has a higher balanced accuracy than Yan's three-marker rule
    source: Table 6
  external_more_markers:
    claim: In other hospitals EDRnet's accuracy levels off at 19 markers
    source: Figure 3
  external_rise_markers:
    claim: In other hospitals EDRnet is more accurate with 19 random markers than with one
    source: Figure 3

  arithmetic_deaths:
    claim: The number of deaths among the 361 training patients
    source: Table 1
    published: "212"
    misprint: true
  arithmetic_softmax:
    claim: The network has 1,571 parameters and ends in a softmax layer
    source: Development of an Ensemble AI Model
    misprint: true
  arithmetic_p_value:
    claim: All 28 selected markers have p below 0.00001
    source: Feature Selection and Table 2
  arithmetic_training_markers:
    claim: The mean number of the 28 markers that a training patient has
    source: Table 3
    published: "27.22"
    misprint: true
  arithmetic_korean_markers:
    claim: The mean number of the 28 markers that a Korean patient has
    source: Table 3
    published: "16.86"
    misprint: true
  arithmetic_korean_stay:
    claim: The mean stay of the Korean survivors, in days
    source: Table 1
    published: "18.21"
    misprint: true
  arithmetic_denominators:
    claim: The symptom percentages are shares of 2 deaths, 104 survivors and 106 patients
    source: Results and Table 7
    misprint: true

  unavailable_hospitals:
    claim: EDRnet's accuracy is 82% to 93% in each of the three Korean hospitals
    source: Table 5
    untested: We have no copy of the Korean patients.
  unavailable_markers:
    claim: EDRnet's accuracy is 86% to 95% in Korean patients who have 19 to 21 markers
    source: Figure 2
    untested: We have no copy of the Korean patients.
  unavailable_time:
    claim: The networks train in 796 seconds and the forests in 126, and the test takes 72
    source: Results
    untested: A time belongs to the hardware and software on which it was taken.

tables:
  patients: |
    Item, Value
    Patients, 361
    Survived, 195
    Died, 212
    Men, 212
    Women, 149
    "Age, mean (years)", 58.91
    "Age, SD", 16.49
    "Stay of survivors, mean (days)", 13.82
    "Stay of survivors, SD", 6.38
    "Stay of those who died, mean (days)", 8.16
    "Stay of those who died, SD", 7.38
    "Markers measured, mean", 61.21
    "Markers measured, SD", 6.92
    "Markers measured, fewest", 24
    "Markers measured, most", 73
  # The Korean columns of Tables 1 and 3.
  hospitals: |
    hospital, patients, survivors, survivor_stay, tests, markers
    Chonnam, 85, 85, 15.06, 36.89, 20.39
    Wonkwang, 11, 9, 28.16, 35.00, 15.82
    Samsung, 10, 10, 30.95, 34.20, 14.40
  markers: |
    variable, p, available
    lymphocyte_percent, 2.44e-46, 96.95%
    neutrophil_percent, 5.65e-43, 96.68%
    albumin, 2.90e-37, 96.12%
    ldh, 4.18e-36, 96.12%
    neutrophil_count, 3.54e-35, 96.68%
    crp, 8.38e-35, 94.74%
    prothrombin_activity, 3.20e-26, 94.18%
    calcium, 2.24e-19, 95.29%
    urea, 3.29e-17, 96.12%
    egfr, 5.05e-17, 96.12%
    monocyte_percent, 1.09e-14, 96.95%
    globulin, 6.06e-13, 96.12%
    eosinophil_percent, 2.07e-12, 96.68%
    glucose, 2.39e-11, 93.63%
    rdw_cv, 8.43e-10, 92.24%
    bicarbonate, 2.68e-9, 96.12%
    rdw_sd, 3.06e-9, 92.24%
    platelet_count, 1.46e-8, 96.68%
    mpv, 1.92e-7, 92.24%
    plcr, 2.02e-7, 92.24%
    prothrombin_time, 3.42e-7, 94.18%
    total_protein, 5.29e-7, 96.12%
    pdw, 6.98e-7, 92.24%
    ast, 1.01e-6, 96.12%
    plateletcrit, 1.49e-6, 92.24%
    eosinophil_count, 2.90e-6, 92.24%
    alp, 8.27e-6, 96.12%
    inr, 2.65e-5, 92.24%
  markers_per_patient: |
    Patients, Mean, SD, Fewest, Most
    Training, 27.22, 2.33, 13, 28
    Korean, 16.86, 1.58, 14, 24
  # Table 4's standard deviations. Its means are claims.
  cv_sd: |
    model, sensitivity, specificity, accuracy, balanced_accuracy
    forest, 0.06, 0.07, 0.04, 0.04
    network, 0.06, 0.04, 0.04, 0.06
    edrnet, 0.05, 0.03, 0.03, 0.05
  korean_models: |
    model, tn, fp, fn, tp
    xgboost, 80, 24, 0, 2
    adaboost, 81, 23, 0, 2
    forest, 87, 17, 0, 2
    network, 95, 9, 1, 1
    network_xgboost, 80, 24, 0, 2
    network_adaboost, 96, 8, 1, 1
    rule, 36, 68, 0, 2
    edrnet, 95, 9, 0, 2
  # Three rows of Table 7.
  symptoms: |
    symptom, died, died_share, survived, survived_share, total, total_share
    dyspnoea, 2, 66.7%, 18, 16.8%, 20, 18.2%
    diarrhoea, 0, , 11, 10.3%, 11, 10.0%
    myalgia, 0, , 26, 24.3%, 26, 23.6%
