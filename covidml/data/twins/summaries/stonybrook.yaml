# Written by `python -m covidml.data.twins`. The fields are explained in summary.py.
name: stonybrook
title: the Stony Brook cohort (New York)
columns: [age, sex, ethnicity, race, fever, cough, dyspnoea, fatigue, sputum, myalgia, diarrhoea, nausea,
  sore_throat, runny_nose, loss_of_smell, loss_of_taste, headache, chest_pain, asymptomatic, smoking,
  hypertension, diabetes, asthma, coronary_disease, copd, heart_failure, cancer, immunosuppression, kidney_disease,
  death]
groups:
- labels: {death: 0.0}
  patients: 878
  traits:
    age: [26.5, 36.0, 49.0, 59.0, 72.0, 84.0, 91.5]
    sex: 0.55
    ethnicity: [1.0, 1.0, 1.0, 2.0, 2.0, 3.0, 3.0]
    race: [1.0, 1.0, 1.0, 1.0, 7.0, 7.0, 7.0]
    fever: 0.681
    cough: 0.714
    dyspnoea: 0.677
    fatigue: 0.246
    sputum: 0.066
    myalgia: 0.251
    diarrhoea: 0.239
    nausea: 0.218
    sore_throat: 0.077
    runny_nose: 0.047
    loss_of_smell: 0.043
    loss_of_taste: 0.055
    headache: 0.101
    chest_pain: 0.172
    asymptomatic: 0.019
    smoking: 0.232
    hypertension: 0.458
    diabetes: 0.261
    asthma: 0.058
    coronary_disease: 0.131
    copd: 0.075
    heart_failure: 0.054
    cancer: 0.089
    immunosuppression: 0.074
    kidney_disease: 0.085
  markers:
    alt:
      first: [7.0, 12.0, 18.0, 30.0, 52.0, 91.0, 216.0]
    crp:
      first: [2.54, 11.7, 32.0, 75.0, 135.0, 218.0, 320.0]
    d_dimer:
      first: [0.3, 0.316, 0.424, 0.662, 1.21, 2.7, 15.3]
    ferritin:
      first: [41.9, 134.0, 308.0, 640.0, 1310.0, 2190.0, 5070.0]
    heart_rate:
      first: [62.5, 73.0, 85.0, 99.0, 110.0, 122.0, 141.0]
    ldh:
      first: [169.0, 214.0, 256.0, 332.0, 432.0, 558.0, 749.0]
    lymphocyte_percent:
      first: [1.85, 5.2, 8.7, 13.3, 19.4, 26.9, 38.2]
    procalcitonin:
      first: [0.0454, 0.07, 0.09, 0.15, 0.28, 0.66, 4.08]
    respiratory_rate:
      first: [15.0, 16.0, 18.0, 20.0, 24.0, 30.0, 41.5]
    spo2:
      first: [79.0, 88.0, 92.0, 94.0, 96.0, 98.0, 100.0]
    systolic_bp:
      first: [90.0, 102.0, 113.0, 125.0, 143.0, 158.0, 181.0]
    temperature:
      first: [36.35, 36.67, 36.9, 37.3, 38.1, 39.1, 39.5]
    troponin:
      first: [0.01, 0.01, 0.01, 0.01, 0.01, 0.03, 0.199]
- labels: {death: 1.0}
  patients: 142
  traits:
    age: [53.1, 66.0, 76.0, 84.0, 88.0]
    sex: 0.655
    ethnicity: [1.0, 2.0, 2.0, 2.0, 2.0]
    race: [1.0, 1.0, 1.0, 3.75, 7.0]
    fever: 0.57
    cough: 0.514
    dyspnoea: 0.718
    fatigue: 0.134
    sputum: 0.07
    myalgia: 0.106
    diarrhoea: 0.19
    nausea: 0.07
    sore_throat: 0.049
    runny_nose: 0.028
    loss_of_smell: 0.014
    loss_of_taste: 0.014
    headache: 0.049
    chest_pain: 0.07
    asymptomatic: 0.035
    smoking: 0.366
    hypertension: 0.648
    diabetes: 0.338
    asthma: 0.042
    coronary_disease: 0.275
    copd: 0.162
    heart_failure: 0.204
    cancer: 0.134
    immunosuppression: 0.056
    kidney_disease: 0.141
  markers:
    alt:
      first: [13.0, 17.0, 29.5, 52.8, 75.9]
    crp:
      first: [36.1, 69.0, 134.0, 218.0, 336.0]
    d_dimer:
      first: [0.525, 0.724, 1.24, 3.26, 11.0]
    ferritin:
      first: [254.0, 530.0, 998.0, 1680.0, 2710.0]
    heart_rate:
      first: [72.2, 81.0, 95.5, 115.0, 130.0]
    ldh:
      first: [261.0, 331.0, 434.0, 622.0, 813.0]
    lymphocyte_percent:
      first: [2.91, 5.35, 8.85, 13.4, 22.7]
    procalcitonin:
      first: [0.12, 0.182, 0.36, 1.27, 6.08]
    respiratory_rate:
      first: [17.0, 20.0, 24.0, 31.8, 40.0]
    spo2:
      first: [77.0, 88.0, 93.0, 96.0, 98.0]
    systolic_bp:
      first: [94.1, 105.0, 127.0, 142.0, 164.0]
    temperature:
      first: [36.5, 36.7, 37.1, 37.7, 38.69]
    troponin:
      first: [0.01, 0.01, 0.02, 0.06, 0.169]
decimals: {age: 0, sex: 0, ethnicity: 0, race: 0, fever: 0, cough: 0, dyspnoea: 0, fatigue: 0, sputum: 0,
  myalgia: 0, diarrhoea: 0, nausea: 0, sore_throat: 0, runny_nose: 0, loss_of_smell: 0, loss_of_taste: 0,
  headache: 0, chest_pain: 0, asymptomatic: 0, smoking: 0, hypertension: 0, diabetes: 0, asthma: 0, coronary_disease: 0,
  copd: 0, heart_failure: 0, cancer: 0, immunosuppression: 0, kidney_disease: 0, alt: 0, crp: 0, d_dimer: 3,
  ferritin: 1, heart_rate: 0, ldh: 0, lymphocyte_percent: 1, procalcitonin: 2, respiratory_rate: 0, spo2: 0,
  systolic_bp: 0, temperature: 1, troponin: 2}
factors:
  age: [-0.55, 0.25, 0.21, -0.07]
  sex: [0.21, 0.21, -0.2, 0.03]
  ethnicity: [-0.1, 0.03, 0.07, -0.03]
  race: [0.47, -0.03, -0.12, 0.12]
  fever: [0.61, 0.03, 0.26, 0.13]
  cough: [0.65, 0.1, 0.39, 0.18]
  dyspnoea: [0.53, 0.24, 0.3, 0.21]
  fatigue: [0.09, 0.02, 0.21, -0.05]
  sputum: [0.22, 0.13, 0.11, 0.06]
  myalgia: [0.31, -0.18, 0.18, 0.18]
  diarrhoea: [0.37, 0.03, 0.22, -0.39]
  nausea: [0.14, -0.08, 0.19, -0.09]
  sore_throat: [0.31, -0.11, 0.04, 0.14]
  runny_nose: [0.29, -0.13, -0.01, 0.22]
  loss_of_smell: [0.51, 0.31, 0.1, -0.76]
  loss_of_taste: [0.48, 0.25, 0.18, -0.83]
  headache: [0.31, -0.13, 0.02, 0.17]
  chest_pain: [0.35, 0.03, 0.09, -0.01]
  asymptomatic: [-0.61, -0.39, -0.63, -0.36]
  smoking: [-0.4, 0.16, 0.31, -0.02]
  hypertension: [-0.39, 0.34, 0.26, -0.02]
  diabetes: [-0.15, 0.13, 0.05, 0.14]
  asthma: [-0.03, -0.01, 0.1, 0.06]
  coronary_disease: [-0.49, 0.26, 0.18, 0.05]
  copd: [-0.51, 0.35, 0.38, 0.04]
  heart_failure: [-0.58, 0.34, 0.22, 0.04]
  cancer: [-0.39, 0.22, 0.16, -0.02]
  immunosuppression: [-0.36, 0.09, 0.04, 0.11]
  kidney_disease: [-0.46, 0.33, 0.02, 0.13]
  alt: [0.44, 0.06, -0.24, -0.01]
  crp: [0.31, 0.48, -0.29, 0.14]
  d_dimer: [-0.12, 0.29, -0.19, -0.01]
  ferritin: [0.3, 0.43, -0.35, 0.08]
  heart_rate: [0.36, 0.08, -0.12, 0.05]
  ldh: [0.35, 0.43, -0.33, 0.11]
  lymphocyte_percent: [-0.01, -0.48, 0.21, -0.04]
  procalcitonin: [0.09, 0.53, -0.35, 0.02]
  respiratory_rate: [0.22, 0.34, 0.0, 0.12]
  spo2: [-0.33, -0.32, 0.06, -0.08]
  systolic_bp: [-0.05, 0.08, 0.09, 0.11]
  temperature: [0.45, 0.01, 0.05, 0.17]
  troponin: [-0.46, 0.39, -0.18, -0.04]
pairs:
  age: {asthma: -0.16, kidney_disease: -0.2, heart_rate: -0.15}
  sex: {sputum: 0.2, smoking: 0.19, ferritin: 0.22}
  fever: {temperature: 0.16}
  cough: {sputum: 0.18}
  dyspnoea: {asthma: 0.19}
  sputum: {chest_pain: 0.22}
  myalgia: {headache: 0.27}
  diarrhoea: {nausea: 0.31, sore_throat: 0.16}
  sore_throat: {runny_nose: 0.61, chest_pain: 0.19, diabetes: 0.22, asthma: -0.19, spo2: 0.16}
  runny_nose: {d_dimer: 0.16}
  asymptomatic: {asthma: 0.18, cancer: -0.28}
  smoking: {copd: 0.31}
  hypertension: {diabetes: 0.34}
  diabetes: {copd: -0.16, kidney_disease: 0.16}
  asthma: {copd: 0.21, cancer: -0.18, respiratory_rate: 0.15}
  copd: {heart_failure: 0.25, immunosuppression: -0.16}
  cancer: {immunosuppression: 0.6}
  immunosuppression: {kidney_disease: 0.53}
  kidney_disease: {ferritin: 0.16, troponin: 0.23}
  crp: {lymphocyte_percent: -0.16}
  heart_rate: {respiratory_rate: 0.16}
panels:
- [alt, crp, d_dimer, ferritin, heart_rate, ldh, lymphocyte_percent, procalcitonin, respiratory_rate,
  spo2, systolic_bp, temperature, troponin]
