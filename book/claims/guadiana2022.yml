title: Guadiana-Alvarez et al. 2022
summary: >-
  A network of three small layers, with SMOTE, predicts death in Madrid from basic features and
  each marker's lowest and highest value, with an AUC of 0.93, and beats five other models.
needs: {outcome: death, variables: [age]}
headline: {claim: abstract_auc, model: network, metric: auc}

appraisal:
  participants:
    risk: high
    reason: >-
      A third of the records were left out, and each sub-dataset keeps only the patients who had
      all of its tests. Who is tested is not a matter of chance.
    evidence: more-markers-or-other-patients
  predictors:
    risk: high
    reason: >-
      A marker's lowest and highest values have no stated time window, so they may come from the
      last hours of the stay, though the model is meant for admission.
    evidence: lowest-and-highest-values
  outcome:
    risk: low
    reason: Death in hospital is objective, and does not depend on how the predictors were read.
    evidence: the-patients
  analysis:
    risk: high
    reason: >-
      The abstract's figures cannot all come from one test. The text describes no patients set
      apart to choose the threshold or the sub-dataset, and no calibration.
    evidence: the-figures-in-the-abstract

settings:
  folds:
    value: 10
    bears_on: [abstract_*, mean_*, markers_help, beats_*, smote_*, class_distribution, imputed_*]
  subdatasets:
    value: 8
    bears_on: [abstract_*, mean_mpcd_best, mean_sensitivity, markers_help, beats_*, smote_*,
      class_distribution]
  main_subdataset:
    value: 7
    bears_on: [abstract_*, mean_mpcd_best, mean_sensitivity, markers_help, smote_sensitivity,
      smote_threshold, class_distribution]
  hidden_layers:
    value: [17, 10, 5]
    bears_on: &network [abstract_*, mean_*, markers_help, beats_*, smote_sensitivity,
      smote_threshold, class_distribution, imputed_like_real, imputed_mpcd*, imputed_sensitivity*,
      imputed_flips]
  smote_ratio:
    value: 0.8
    bears_on: [abstract_*, mean_mpcd_best, mean_sensitivity, beats_*_smote, smote_*,
      imputed_like_real, imputed_mpcd*, imputed_sensitivity*, imputed_flips]
  trees: {value: 500, bears_on: [beats_forest_*, smote_forest]}
  tree_depth: {value: 2, bears_on: [beats_forest_*, smote_forest]}
  tree_features: {value: 5, bears_on: [beats_forest_*, smote_forest]}

choices:
  - choice: >-
      Montefiore stands in for Madrid, with one undated value for each marker, and without its
      arterial pressure.
    why: >-
      The Madrid data are restricted, and the pressure, dropped after results with it had been seen,
      gives the outcome away.
    bears_on: [markers_help, beats_*, smote_*, class_distribution]
  - choice: The networks train for 180 epochs, at a learning rate of 0.03, with no early stopping.
    why: >-
      Our copy of the paper gives neither, and we lengthened training after first runs until nearly
      every loss levelled off, which takes most networks past their best epoch.
    bears_on: *network
  - choice: Four rivals keep their library's defaults, and the shallow network has ten hidden units.
    why: The paper gives settings for the forest alone.
    bears_on: [beats_svm_*, beats_shallow_*, beats_xgboost_*, beats_logistic_*]
  - choice: Each threshold is the one with the best MPCD on the test fold, in steps of 0.05.
    why: The paper sets no patients apart for the search, and its printed step of 0.5 cannot be meant.
    bears_on: [abstract_*, mean_*, beats_*, smote_*, class_distribution, imputed_like_real,
      imputed_mpcd*, imputed_sensitivity*, imputed_flips]
  - choice: SMOTE is applied inside the training folds, up to 0.8 deaths for each survivor.
    why: The paper leaves the order open, and its ratio is possible only this way up.
    bears_on: [abstract_*, mean_mpcd_best, mean_sensitivity, beats_*_smote, smote_*]
  - choice: The abstract is read as the mean over the folds of the seventh sub-dataset, with SMOTE.
    why: The methods promise means over folds, and Figure 8 gives the seventh as the best.
    bears_on: [abstract_*, mean_mpcd_best, mean_sensitivity]
  - choice: >-
      Imputation is tested at Tongji, from the five patients nearest in age and sex, where the paper
      has 16 basic features.
    why: >-
      No other public cohort repeats these tests, so the verdicts are on a weaker method than the
      paper's.
    bears_on: [imputed_*]
  - choice: '"Very close" and "the same" are read as within the book''s margin of 0.02.'
    why: The paper gives no margin, and ours was applied after these differences had been seen.
    bears_on: [class_distribution, imputed_like_real]

claims:
  patients_records:
    claim: The number of records in the database
    source: Database description
    published: "2,307"
  patients_kept:
    claim: The number of patients left after cleaning
    source: Data cleansing
    published: "1,503"
  patients_men:
    claim: The number of men
    source: Abstract
    published: "927"
  patients_women:
    claim: The number of women
    source: Abstract
    published: "576"
  patients_age:
    claim: The median age, in years
    source: Abstract
    published: "70"
  patients_spo2:
    claim: The mean oxygen saturation, in per cent
    source: Data distribution
    published: "92.28"
  patients_died:
    claim: The share of patients who died
    source: Data distribution
    published: "16.5%"
  patients_comorbidities:
    claim: The numbers of patients with 0 to 4 comorbidities
    source: Data distribution
  abstract_auc:
    claim: The network's AUC
    source: Abstract
    published: "0.93"
  abstract_sensitivity:
    claim: The network's sensitivity (recall)
    source: Abstract
    published: "1.00"
  abstract_specificity:
    claim: The network's specificity
    source: Abstract
    published: "0.9279"
  abstract_mpcd:
    claim: The network's MPCD
    source: Abstract
    published: "0.93"
  abstract_precision:
    claim: The network's precision
    source: Abstract
    published: "0.91"
  abstract_accuracy:
    claim: The network's accuracy
    source: Abstract
    published: "0.95"
  abstract_f2:
    claim: The network's F2 score
    source: Abstract
    published: "0.93"
  text_fold_means:
    claim: The abstract's results are the means over ten folds that the methods promise
    source: Abstract; Training and testing data splitting; Conclusion
  text_smote_ratio:
    claim: SMOTE's ratio is the majority class over the minority
    source: Equation 1
    published: "0.80"
    misprint: true
  text_error_formula:
    claim: The printed formula gives the root mean squared error of imputation
    source: Equation 2
    misprint: true
  text_threshold_step:
    claim: The threshold is searched in steps of 0.5
    source: Decision threshold
    misprint: true
  text_features:
    claim: The number of features
    source: Abstract; Table 2
    published: "48"
  mean_mpcd_basic:
    claim: The network's mean MPCD on basic features alone
    source: Conclusion
    published: "0.75"
  mean_mpcd_best:
    claim: The network's mean MPCD on its best sub-dataset
    source: Conclusion; Figure 8
    published: "0.86"
  mean_sensitivity:
    claim: The network's mean sensitivity
    source: Discussion; Figure 8
    published: "0.92"
  markers_help:
    claim: Blood markers raise the network's MPCD above that of basic features
    source: Discussion; Figure 7
  beats_forest_plain:
    claim: Without SMOTE, the network has a higher MPCD than the random forest
    source: Table 7; Figure 13
  beats_svm_plain:
    claim: Without SMOTE, the network has a higher MPCD than the support vector machine
    source: Table 7
  beats_shallow_plain:
    claim: Without SMOTE, the network has a higher MPCD than a shallow network
    source: Table 7
  beats_xgboost_plain:
    claim: Without SMOTE, the network has a higher MPCD than XGBoost
    source: Table 7
  beats_logistic_plain:
    claim: Without SMOTE, the network has a higher MPCD than logistic regression
    source: Table 7
  beats_forest_smote:
    claim: With SMOTE, the network has a higher MPCD than the random forest
    source: Table 7; Figure 14
  beats_svm_smote:
    claim: With SMOTE, the network has a higher MPCD than the support vector machine
    source: Table 7
  beats_shallow_smote:
    claim: With SMOTE, the network has a higher MPCD than a shallow network
    source: Table 7
  beats_xgboost_smote:
    claim: With SMOTE, the network has a higher MPCD than XGBoost
    source: Table 7
  beats_logistic_smote:
    claim: With SMOTE, the network has a higher MPCD than logistic regression
    source: Table 7
  smote_forest:
    claim: SMOTE raises the random forest's MPCD
    source: Performance comparison
  smote_sensitivity:
    claim: SMOTE raises the network's sensitivity
    source: Discussion; Figure 8
  smote_threshold:
    claim: SMOTE brings the best threshold closer to 0.5
    source: Discussion; Figure 8
  class_distribution:
    claim: The predicted share of deaths is very close to the observed share
    source: Discussion; Figure 15
  imputed_like_real:
    claim: The network does as well on imputed markers as on measured ones
    source: Results; Figures 9 and 10
  imputed_mpcd_gain:
    claim: Two imputed columns raise MPCD above that of basic features
    source: Conclusion
  imputed_sensitivity_gain:
    claim: Two imputed columns raise sensitivity above that of basic features (0.90 against 0.87)
    source: Conclusion
  imputed_mpcd:
    claim: Mean MPCD with two imputed columns
    source: Conclusion
    published: "0.75"
  imputed_sensitivity:
    claim: Mean sensitivity with two imputed columns
    source: Conclusion
    published: "0.92"
  imputed_flips:
    claim: Most patients whose class changes have an imputation error above the third quartile
    source: Discussion; Figure 11
  imputed_d_dimer:
    claim: D-dimer is imputed with less error than the two white-cell shares
    source: Discussion; Figures 11 and 12
  literature:
    claim: The network compares well with other published models
    source: Table 8
    untested: The table quotes other studies, each on its own patients.

tables:
  comorbidities: |
    Comorbidities, Patients
    0, 919
    1, 398
    2, 148
    3, 35
    4, 3
  # The markers that the text lists, with a count and a share as two, and the basic features.
  features: |
    Kind, Count
    markers, 19
    markers with a count and a share, 3
    basic, 16
