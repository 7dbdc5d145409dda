# Written by `python -m covidml.data.twins`. The fields are explained in summary.py.
name: montefiore
title: the Montefiore cohort (New York)
columns: [death, age, myocardial_infarction, peripheral_vascular_disease, heart_failure, cerebrovascular_disease,
  dementia, copd, kidney_disease, diabetes]
groups:
- labels: {death: 0.0}
  patients: 2828
  untested: 0.014
  traits:
    age: [24.0, 37.0, 52.0, 63.0, 74.0, 82.0, 90.5]
    myocardial_infarction: 0.05
    peripheral_vascular_disease: 0.214
    heart_failure: 0.132
    cerebrovascular_disease: 0.124
    dementia: 0.089
    copd: 0.059
    kidney_disease: 0.199
    diabetes: 0.166
  markers:
    alt:
      first: [10.0, 11.0, 16.0, 26.0, 43.0, 75.0, 163.0]
      ever: 0.968
    ast:
      first: [20.0, 20.0, 25.0, 36.0, 58.0, 92.0, 201.0]
      ever: 0.96
    creatinine:
      first: [44.2, 54.7, 70.7, 91.1, 140.0, 319.0, 900.0]
      ever: 0.983
    crp:
      first: [5.0, 8.0, 31.0, 75.0, 153.0, 239.0, 363.0]
      ever: 0.848
    d_dimer:
      first: [0.27, 0.46, 0.81, 1.5, 3.06, 8.03, 20.0]
      ever: 0.795
    ferritin:
      first: [44.4, 154.0, 329.0, 689.0, 1440.0, 2580.0, 5750.0]
      ever: 0.725
    glucose:
      first: [4.46, 5.38, 6.16, 7.44, 10.5, 17.4, 32.0]
      ever: 0.742
    il6:
      first: [4.0, 5.4, 12.7, 28.5, 60.9, 119.0, 449.0]
      ever: 0.46
    inr:
      first: [0.9, 1.0, 1.0, 1.1, 1.2, 1.4, 2.2]
      ever: 0.912
    lymphocyte_count:
      first: [0.3, 0.5, 0.7, 1.1, 1.5, 2.0, 3.11]
      ever: 0.986
    platelet_count:
      first: [80.9, 128.0, 169.0, 220.0, 285.0, 378.0, 520.0]
      ever: 0.985
    procalcitonin:
      first: [0.0999, 0.0999, 0.1, 0.2, 0.5, 2.2, 17.8]
      ever: 0.644
    sodium:
      first: [125.0, 131.0, 134.0, 137.0, 140.0, 143.0, 156.0]
      ever: 0.976
    spo2:
      first: [76.0, 88.0, 92.0, 95.0, 98.0, 100.0, 100.0]
      ever: 0.974
    temperature:
      first: [35.94, 36.44, 36.78, 37.11, 37.72, 38.56, 39.44]
      ever: 0.973
    troponin:
      first: [0.00999, 0.01, 0.01, 0.01, 0.015, 0.08, 0.3]
      ever: 0.879
    urea:
      first: [1.78, 2.86, 3.93, 6.07, 11.1, 20.0, 38.1]
      ever: 0.919
    wbc:
      first: [2.89, 4.1, 5.4, 7.1, 9.8, 13.4, 19.7]
      ever: 0.986
- labels: {death: 1.0}
  patients: 972
  untested: 0.004
  traits:
    age: [40.0, 56.0, 64.0, 74.0, 82.0, 88.0, 93.6]
    myocardial_infarction: 0.052
    peripheral_vascular_disease: 0.13
    heart_failure: 0.151
    cerebrovascular_disease: 0.133
    dementia: 0.102
    copd: 0.079
    kidney_disease: 0.233
    diabetes: 0.162
  markers:
    alt:
      first: [10.0, 12.0, 17.0, 28.0, 44.0, 80.0, 222.0]
      ever: 0.98
    ast:
      first: [20.0, 23.0, 33.0, 52.0, 82.0, 149.0, 451.0]
      ever: 0.965
    creatinine:
      first: [53.0, 70.7, 97.2, 147.0, 283.0, 554.0, 1110.0]
      ever: 0.992
    crp:
      first: [20.9, 49.4, 96.0, 164.0, 265.0, 346.0, 512.0]
      ever: 0.821
    d_dimer:
      first: [0.367, 0.863, 1.55, 3.25, 10.9, 20.0, 20.0]
      ever: 0.769
    ferritin:
      first: [127.0, 310.0, 614.0, 1170.0, 2130.0, 4130.0, 16100.0]
      ever: 0.715
    glucose:
      first: [4.07, 5.77, 6.74, 8.71, 12.9, 18.8, 34.5]
      ever: 0.681
    il6:
      first: [8.26, 20.9, 43.1, 88.3, 201.0, 451.0, 3370.0]
      ever: 0.447
    inr:
      first: [0.9, 1.0, 1.0, 1.1, 1.3, 1.61, 3.0]
      ever: 0.95
    lymphocyte_count:
      first: [0.2, 0.4, 0.6, 0.9, 1.3, 1.8, 3.5]
      ever: 0.991
    platelet_count:
      first: [73.0, 115.0, 150.0, 196.0, 263.0, 345.0, 502.0]
      ever: 0.99
    procalcitonin:
      first: [0.1, 0.1, 0.3, 0.9, 3.8, 15.0, 50.0]
      ever: 0.699
    sodium:
      first: [124.0, 130.0, 134.0, 138.0, 143.0, 153.0, 168.0]
      ever: 0.971
    spo2:
      first: [54.1, 77.0, 85.0, 93.0, 97.0, 100.0, 100.0]
      ever: 0.987
    temperature:
      first: [35.39, 36.44, 36.72, 37.17, 37.89, 38.78, 39.5]
      ever: 0.981
    troponin:
      first: [0.01, 0.01, 0.01, 0.03, 0.08, 0.21, 1.02]
      ever: 0.936
    urea:
      first: [3.57, 5.0, 7.5, 13.2, 23.6, 36.4, 59.4]
      ever: 0.808
    wbc:
      first: [3.1, 4.4, 6.0, 8.3, 11.6, 15.9, 22.8]
      ever: 0.991
decimals: {age: 0, myocardial_infarction: 0, peripheral_vascular_disease: 0, heart_failure: 0, cerebrovascular_disease: 0,
  dementia: 0, copd: 0, kidney_disease: 0, diabetes: 0, alt: 3, ast: 3, creatinine: 3, crp: 0, d_dimer: 4,
  ferritin: 0, glucose: 4, il6: 2, inr: 1, lymphocyte_count: 1, platelet_count: 0, procalcitonin: 4, sodium: 0,
  spo2: 0, temperature: 4, troponin: 2, urea: 3, wbc: 1}
factors:
  age: [0.02, 0.24, 0.26, -0.05]
  myocardial_infarction: [0.92, -0.04, -0.03, 0.03]
  peripheral_vascular_disease: [0.47, -0.1, 0.13, 0.13]
  heart_failure: [0.99, -0.01, 0.04, -0.03]
  cerebrovascular_disease: [0.67, -0.04, 0.07, 0.05]
  dementia: [0.53, -0.06, 0.04, -0.03]
  copd: [0.34, -0.02, 0.01, -0.03]
  kidney_disease: [0.89, -0.1, 0.06, -0.01]
  diabetes: [0.92, -0.08, 0.05, 0.03]
  alt: [0.05, 0.15, -0.52, 0.15]
  ast: [0.09, 0.27, -0.57, 0.06]
  creatinine: [0.02, 0.69, 0.29, -0.27]
  crp: [0.1, 0.48, -0.43, 0.14]
  d_dimer: [0.04, 0.49, 0.05, 0.17]
  ferritin: [0.09, 0.49, -0.33, -0.11]
  glucose: [0.01, 0.17, -0.03, 0.17]
  il6: [0.12, 0.34, -0.24, -0.07]
  inr: [0.03, 0.41, 0.2, 0.1]
  lymphocyte_count: [-0.07, -0.2, 0.17, 0.38]
  platelet_count: [-0.05, -0.02, 0.14, 0.54]
  procalcitonin: [0.08, 0.72, -0.17, 0.01]
  sodium: [-0.05, 0.09, 0.27, 0.07]
  spo2: [-0.07, -0.15, 0.35, -0.12]
  temperature: [0.07, -0.06, -0.4, -0.17]
  troponin: [0.02, 0.59, 0.32, -0.12]
  urea: [0.03, 0.75, 0.4, -0.14]
  wbc: [-0.05, 0.33, 0.1, 0.77]
pairs:
  myocardial_infarction: {kidney_disease: -0.16}
  peripheral_vascular_disease: {cerebrovascular_disease: 0.16}
  cerebrovascular_disease: {dementia: 0.29}
  kidney_disease: {diabetes: 0.17}
  alt: {ast: 0.42, crp: -0.17}
panels:
- [alt, ast, creatinine, inr, lymphocyte_count, platelet_count, sodium, spo2, temperature, troponin, wbc]
- [crp, d_dimer, ferritin]
- [glucose, urea]
- [il6]
- [procalcitonin]
panel_correlation: 0.33
