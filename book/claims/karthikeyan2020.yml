title: Karthikeyan et al. 2020
summary: >-
  A neural network on age and four blood tests predicts death in hospital with 96% accuracy, and
  with 90% accuracy as early as 16 days before the outcome.
needs:
  outcome: death
  variables: [age, crp]
headline: {claim: network_auc, model: network, metric: auc}

appraisal:
  participants:
    risk: high
    reason: >-
      One Wuhan hospital early in the pandemic, where nearly half of the patients died. The
      printed numbers of patients and rows do not follow from the public file.
    evidence: the-patients
  predictors:
    risk: high
    reason: >-
      The five inputs are routine, but they are taken from every day of the stay, up to the day of
      death or discharge. Earliness is counted back from that day, which nobody knows at the bedside.
    evidence: a-stricter-look
  outcome:
    risk: low
    reason: Death in hospital against discharge is objective, and is known for every patient.
    evidence: the-patients
  analysis:
    risk: high
    reason: >-
      The split is rightly by patient, but there is only one, with about 70 test patients, and the
      best model is picked on it. The error bars leave out sampling error, and calibration is not reported.
    evidence: six-models

settings:
  most_missing: {value: 0.7, bears_on: [selection_*, network_*, rivals_*, beats_*, case*, complete_*]}
  test_share: {value: 0.2, bears_on: [split_*, selection_*, network_*, rivals_*, beats_*, case*, complete_*]}
  folds: {value: 5, bears_on: [selection_auc, selection_sixth, selection_age, network_*, rivals_*, beats_*, case*, complete_*]}
  neighbours: {value: 10, bears_on: [selection_*, network_*, rivals_*, beats_*, case*, complete_*]}
  draws: {value: 100, bears_on: [selection_top_four, selection_sixth]}
  learning_rate: {value: 1.0e-5, bears_on: &final_network [network_*, beats_*, case*, complete_accuracy, complete_f1, complete_auc]}
  patience: {value: 50, bears_on: *final_network}

choices:
  - choice: A day is 24 hours counted back from the outcome, and later results are dropped.
    why: The paper does not say, and we chose this reading of six because its counts come nearest the printed ones.
    bears_on: [count_*, split_*, selection_*, network_*, rivals_*, beats_*, case*, complete_*, marker_*, trend_*]
  - choice: The share of the test set who died is judged as a share of rows.
    why: >-
      The paper calls it a share of patients, but its share for complete rows can only be one of
      rows; we settled this after seeing that a share of patients misses.
    bears_on: [split_imputed_dead]
  - choice: Gaps are filled before scaling, and markers are ranked by XGBoost's default measure, the mean gain.
    why: That is the order of the paper's text, and it names no measure.
    bears_on: [selection_*]
  - choice: Every model takes the paper's five inputs, and every fold keeps a patient's rows together.
    why: >-
      The paper gives no rule for when to stop adding inputs, and it splits its test set by
      patient without saying how it cuts its folds.
    bears_on: [selection_auc, selection_sixth, selection_age, network_*, rivals_*, beats_*, case*, complete_*]
  - choice: The network has layers of 32 and 16 units, and trains in batches of 16 until its loss levels off.
    why: The text gives none of these, and our copy lacks the figure of the network.
    bears_on: [selection_auc, selection_sixth, selection_age, network_*, beats_*, case*, complete_accuracy, complete_f1, complete_auc]
  - choice: The grid search is not rerun, so the five rivals take the printed settings on every split.
    why: The paper prints neither the values that it tried nor the score that chose among them.
    bears_on: [rivals_accuracy, beats_*, complete_second]
  - choice: Results for single days are judged up to 12 days before the outcome.
    why: That is the last day that the text names, and our copy lacks the figure.
    bears_on: [case3_lowest_accuracy]
  - choice: A trend is the change from first to last value within each patient who died.
    why: >-
      The paper speaks of critical patients and gives no test; we had seen these changes before we
      gave them a verdict.
    bears_on: [trend_*]

claims:
  file_patients: {claim: Patients in the source file, source: Methods, published: "375"}
  file_markers: {claim: Markers in the source file, source: Methods, published: "74"}
  count_patients: {claim: Patients left after making one row a day, source: Results, published: "370"}
  count_survivors: {claim: Patients analysed who survived, source: Methods, published: "201"}
  count_deaths: {claim: Patients analysed who died, source: Methods, published: "169"}
  count_rows: {claim: Daily rows of all patients, source: Results, published: "1,766"}
  count_most_rows: {claim: The most daily rows of one patient, source: Results, published: "12"}

  split_train_rows: {claim: Daily rows in the training set, source: Results, published: "1,418"}
  split_test_rows: {claim: Daily rows in the test set, source: Results, published: "348"}
  split_imputed_rows: {claim: Test rows scored when gaps are filled in, source: Results, published: "213"}
  split_imputed_patients: {claim: Test patients scored when gaps are filled in, source: Results, published: "71"}
  split_imputed_dead: {claim: Share who died in that test set, source: Results, published: "0.563"}
  split_complete_rows: {claim: Test rows with all five inputs, source: Results, published: "115"}
  split_complete_patients: {claim: Test patients with a row of all five inputs, source: Results, published: "65"}
  split_complete_dead: {claim: Share who died of the 65 test patients with complete rows, source: Results, published: "0.513", misprint: true}

  selection_top_four:
    claim: "Markers among XGBoost's top four that are neutrophils, lymphocytes, LDH or CRP"
    source: Figure S1
    published: "4"
  selection_auc: {claim: Cross-validated AUC with five inputs during selection, source: Figure S2, published: "0.95"}
  selection_sixth: {claim: A sixth input makes no difference to the AUC, source: Figure S2}
  selection_age: {claim: The network has a higher AUC with age than without, source: Results}

  network_accuracy: {claim: Accuracy of the network on test rows from all days, source: Figure 3, published: "96.53%"}
  network_f1: {claim: F1 score of the network on test rows from all days, source: Figure 3, published: "0.969"}
  network_auc: {claim: AUC of the network on test rows from all days, source: Figure 3, published: "0.989"}
  network_sd: {claim: SD of accuracy among the five networks of one split, source: Figure 3, published: "0.64%"}
  rivals_accuracy: {claim: Mean accuracy of the five other models, source: Discussion, published: "94%"}
  beats_logistic: {claim: The network is more accurate than logistic regression, source: Figure 3}
  beats_forest: {claim: The network is more accurate than the random forest, source: Figure 3}
  beats_xgboost: {claim: The network is more accurate than XGBoost, source: Figure 3}
  beats_svm: {claim: The network is more accurate than the support vector machine, source: Figure 3}
  beats_tree: {claim: The network is more accurate than the decision tree, source: Figure 3}

  case1_lowest_accuracy: {claim: "Lowest accuracy with at most n days left, for n up to 17", source: Figure 4, published: "97.1%"}
  case1_highest_accuracy: {claim: "Highest accuracy with at most n days left, for n up to 17", source: Figure 4, published: "99.0%"}
  case1_lowest_auc: {claim: "Lowest AUC with at most n days left, for n up to 17", source: Figure 4, published: "0.99"}
  case1_lowest_f1: {claim: "Lowest F1 score with at most n days left, for n up to 17", source: Figure 4, published: "0.97"}
  case2_day7: {claim: Accuracy 7 or more days before the outcome, source: Figure 5, published: "95.7%"}
  case2_day16: {claim: Accuracy 16 or more days before the outcome, source: Abstract, published: "90%"}
  case2_lowest_accuracy: {claim: "Lowest accuracy with at least n days left, for n up to 17", source: Figure 5, published: "88%"}
  case2_lowest_auc: {claim: "Lowest AUC with at least n days left, for n up to 17", source: Figure 5, published: "0.96"}
  case2_lowest_f1: {claim: "Lowest F1 score with at least n days left, for n up to 17", source: Figure 5, published: "0.84"}
  case2_harder: {claim: The network is more accurate in the last week than before it, source: Results}
  case3_day0: {claim: Accuracy on the day of the outcome, source: Figure 6, published: "98.9%"}
  case3_lowest_accuracy: {claim: "Lowest accuracy on any one day, up to 12 days before the outcome", source: Figure 6, published: "92.85%"}
  case3_perfect: {claim: Accuracy from 7 to 12 days before the outcome, source: Figure 6, published: "100%"}

  complete_accuracy: {claim: Accuracy of the network on complete test rows, source: Table S2, published: "94.61%"}
  complete_f1: {claim: F1 score of the network on complete test rows, source: Table S2, published: "0.95"}
  complete_auc: {claim: AUC of the network on complete test rows, source: Table S2, published: "0.98"}
  complete_second: {claim: "On complete test rows, logistic regression is the most accurate of the network's rivals", source: Table S2}

  marker_crp: {claim: C-reactive protein is higher in patients who died, source: Figure 7a}
  marker_neutrophils: {claim: The neutrophil percentage is higher in patients who died, source: Figure 7b}
  marker_lymphocytes: {claim: The lymphocyte percentage is lower in patients who died, source: Figure 7c}
  marker_ldh: {claim: Lactate dehydrogenase is higher in patients who died, source: Figure 7d}
  trend_calcium: {claim: Calcium rises as death approaches, source: Figure S16}
  trend_potassium: {claim: Potassium rises as death approaches, source: Figure S16}
