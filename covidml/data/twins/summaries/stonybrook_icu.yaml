# Written by `python -m covidml.data.twins`. The fields are explained in summary.py.
name: stonybrook_icu
title: the Stony Brook ICU file (New York)
columns: [age, sex, ethnicity, race, fever, cough, dyspnoea, fatigue, sputum, myalgia, diarrhoea, nausea,
  sore_throat, runny_nose, loss_of_smell, loss_of_taste, headache, chest_pain, asymptomatic, smoking,
  hypertension, diabetes, asthma, coronary_disease, copd, heart_failure, cancer, immunosuppression, kidney_disease,
  icu]
groups:
- labels: {icu: 0.0}
  patients: 835
  traits:
    age: [27.0, 38.0, 50.0, 62.0, 75.5, 86.0, 92.0]
    sex: 0.54
    ethnicity: [1.0, 1.0, 1.0, 2.0, 2.0, 3.0, 3.0]
    race: [1.0, 1.0, 1.0, 1.0, 7.0, 7.0, 7.0]
    fever: 0.654
    cough: 0.674
    dyspnoea: 0.667
    fatigue: 0.241
    sputum: 0.06
    myalgia: 0.23
    diarrhoea: 0.24
    nausea: 0.21
    sore_throat: 0.072
    runny_nose: 0.043
    loss_of_smell: 0.041
    loss_of_taste: 0.05
    headache: 0.095
    chest_pain: 0.159
    asymptomatic: 0.024
    smoking: 0.256
    hypertension: 0.493
    diabetes: 0.263
    asthma: 0.051
    coronary_disease: 0.151
    copd: 0.091
    heart_failure: 0.074
    cancer: 0.105
    immunosuppression: 0.077
    kidney_disease: 0.097
  markers:
    alt:
      first: [7.0, 12.0, 17.5, 29.0, 51.0, 88.0, 188.0]
    crp:
      first: [2.0, 11.0, 32.0, 71.0, 133.0, 213.0, 323.0]
    d_dimer:
      first: [0.3, 0.317, 0.44, 0.706, 1.31, 3.83, 17.9]
    ferritin:
      first: [46.3, 129.0, 280.0, 607.0, 1230.0, 2090.0, 5000.0]
    heart_rate:
      first: [62.7, 72.0, 83.0, 98.0, 110.0, 122.0, 139.0]
    ldh:
      first: [165.0, 212.0, 256.0, 331.0, 434.0, 559.0, 767.0]
    lymphocyte_percent:
      first: [1.7, 5.1, 8.35, 13.1, 19.4, 27.0, 38.0]
    procalcitonin:
      first: [0.04, 0.07, 0.09, 0.15, 0.28, 0.73, 6.59]
    respiratory_rate:
      first: [15.0, 16.0, 18.0, 20.0, 24.0, 30.0, 40.3]
    spo2:
      first: [79.0, 88.0, 92.0, 94.0, 97.0, 98.0, 100.0]
    systolic_bp:
      first: [89.7, 102.0, 114.0, 127.0, 144.0, 159.0, 181.0]
    temperature:
      first: [36.3, 36.6, 36.9, 37.3, 38.0, 39.0, 39.5]
    troponin:
      first: [0.01, 0.01, 0.01, 0.01, 0.01, 0.04, 0.213]
- labels: {icu: 1.0}
  patients: 271
  traits:
    age: [27.4, 38.0, 49.5, 59.0, 71.0, 80.0, 87.6]
    sex: 0.675
    ethnicity: [1.0, 1.0, 1.0, 2.0, 2.0, 3.0, 3.0]
    race: [1.0, 1.0, 1.0, 2.0, 7.0, 7.0, 7.0]
    fever: 0.705
    cough: 0.705
    dyspnoea: 0.775
    fatigue: 0.207
    sputum: 0.092
    myalgia: 0.225
    diarrhoea: 0.221
    nausea: 0.177
    sore_throat: 0.077
    runny_nose: 0.052
    loss_of_smell: 0.041
    loss_of_taste: 0.044
    headache: 0.103
    chest_pain: 0.159
    asymptomatic: 0.018
    smoking: 0.225
    hypertension: 0.465
    diabetes: 0.295
    asthma: 0.085
    coronary_disease: 0.144
    copd: 0.063
    heart_failure: 0.066
    cancer: 0.055
    immunosuppression: 0.074
    kidney_disease: 0.074
  markers:
    alt:
      first: [9.0, 15.0, 22.5, 37.0, 59.0, 89.0, 230.0]
    crp:
      first: [13.0, 29.0, 69.5, 128.0, 221.0, 305.0, 408.0]
    d_dimer:
      first: [0.3, 0.366, 0.513, 0.804, 1.63, 4.36, 21.0]
    ferritin:
      first: [56.9, 258.0, 584.0, 1130.0, 1870.0, 2710.0, 6020.0]
    heart_rate:
      first: [66.8, 77.0, 87.0, 100.0, 115.0, 128.0, 149.0]
    ldh:
      first: [211.0, 256.0, 333.0, 436.0, 593.0, 747.0, 967.0]
    lymphocyte_percent:
      first: [1.34, 3.5, 6.2, 10.6, 15.4, 22.9, 40.1]
    procalcitonin:
      first: [0.06, 0.1, 0.16, 0.29, 0.79, 2.67, 19.2]
    respiratory_rate:
      first: [15.0, 17.0, 18.0, 23.0, 29.5, 38.0, 50.6]
    spo2:
      first: [65.0, 77.0, 87.0, 93.0, 96.0, 98.0, 100.0]
    systolic_bp:
      first: [78.0, 96.0, 108.0, 122.0, 137.0, 155.0, 192.0]
    temperature:
      first: [36.4, 36.7, 36.9, 37.4, 38.3, 39.3, 39.5]
    troponin:
      first: [0.01, 0.01, 0.01, 0.01, 0.01, 0.07, 0.28]
decimals: {age: 0, sex: 0, ethnicity: 0, race: 0, fever: 0, cough: 0, dyspnoea: 0, fatigue: 0, sputum: 0,
  myalgia: 0, diarrhoea: 0, nausea: 0, sore_throat: 0, runny_nose: 0, loss_of_smell: 0, loss_of_taste: 0,
  headache: 0, chest_pain: 0, asymptomatic: 0, smoking: 0, hypertension: 0, diabetes: 0, asthma: 0, coronary_disease: 0,
  copd: 0, heart_failure: 0, cancer: 0, immunosuppression: 0, kidney_disease: 0, alt: 0, crp: 0, d_dimer: 3,
  ferritin: 1, heart_rate: 0, ldh: 0, lymphocyte_percent: 1, procalcitonin: 2, respiratory_rate: 0, spo2: 0,
  systolic_bp: 0, temperature: 1, troponin: 2}
factors:
  age: [-0.57, 0.19, 0.16, -0.08]
  sex: [0.14, 0.23, -0.17, 0.05]
  ethnicity: [-0.11, -0.01, 0.06, -0.11]
  race: [0.47, 0.04, -0.13, 0.17]
  fever: [0.61, 0.13, 0.31, 0.03]
  cough: [0.66, 0.18, 0.46, 0.03]
  dyspnoea: [0.45, 0.39, 0.29, -0.1]
  fatigue: [0.13, 0.0, 0.18, 0.13]
  sputum: [0.21, 0.18, 0.12, 0.0]
  myalgia: [0.39, -0.16, 0.24, 0.17]
  diarrhoea: [0.37, 0.08, 0.13, 0.01]
  nausea: [0.22, -0.09, 0.18, 0.13]
  sore_throat: [0.33, -0.05, 0.04, 0.33]
  runny_nose: [0.31, -0.02, -0.01, 0.33]
  loss_of_smell: [0.45, 0.26, 0.03, -0.19]
  loss_of_taste: [0.44, 0.19, 0.08, -0.22]
  headache: [0.38, -0.06, 0.07, 0.21]
  chest_pain: [0.38, 0.07, 0.1, 0.05]
  asymptomatic: [-0.59, -0.47, -0.63, -0.12]
  smoking: [-0.45, 0.12, 0.32, -0.17]
  hypertension: [-0.45, 0.29, 0.26, 0.01]
  diabetes: [-0.19, 0.09, 0.07, 0.16]
  asthma: [-0.02, -0.03, 0.18, -0.2]
  coronary_disease: [-0.58, 0.2, 0.26, -0.04]
  copd: [-0.62, 0.28, 0.41, -0.35]
  heart_failure: [-0.73, 0.34, 0.3, -0.16]
  cancer: [-0.43, 0.12, 0.13, 0.26]
  immunosuppression: [-0.34, 0.04, 0.17, 0.7]
  kidney_disease: [-0.54, 0.26, 0.15, 0.56]
  alt: [0.39, 0.14, -0.23, -0.11]
  crp: [0.16, 0.57, -0.28, -0.02]
  d_dimer: [-0.22, 0.29, -0.26, 0.01]
  ferritin: [0.18, 0.48, -0.29, 0.2]
  heart_rate: [0.3, 0.15, -0.14, -0.12]
  ldh: [0.19, 0.53, -0.36, 0.01]
  lymphocyte_percent: [0.1, -0.48, 0.18, -0.04]
  procalcitonin: [-0.07, 0.56, -0.3, 0.15]
  respiratory_rate: [0.08, 0.44, -0.03, -0.18]
  spo2: [-0.23, -0.43, 0.08, 0.16]
  systolic_bp: [-0.04, 0.09, 0.12, 0.1]
  temperature: [0.43, 0.08, 0.1, 0.02]
  troponin: [-0.63, 0.35, -0.17, 0.15]
pairs:
  age: {hypertension: 0.16, asthma: -0.16, kidney_disease: -0.19, heart_rate: -0.19}
  sex: {sputum: 0.17, smoking: 0.16, ferritin: 0.2}
  race: {diabetes: 0.16}
  fever: {temperature: 0.17}
  cough: {sputum: 0.16}
  fatigue: {heart_failure: -0.16}
  sputum: {chest_pain: 0.17}
  myalgia: {headache: 0.31}
  diarrhoea: {nausea: 0.31, loss_of_smell: 0.32, loss_of_taste: 0.44}
  sore_throat: {runny_nose: 0.53, immunosuppression: -0.18}
  runny_nose: {d_dimer: 0.17, temperature: -0.16}
  loss_of_smell: {loss_of_taste: 0.7, asymptomatic: 0.19}
  loss_of_taste: {asymptomatic: 0.18}
  asymptomatic: {cancer: -0.2, kidney_disease: 0.22, respiratory_rate: -0.16}
  smoking: {copd: 0.23}
  hypertension: {diabetes: 0.34}
  diabetes: {cancer: -0.15, immunosuppression: -0.24}
  asthma: {immunosuppression: 0.16}
  copd: {heart_failure: 0.2}
  cancer: {immunosuppression: 0.4, kidney_disease: -0.27}
  immunosuppression: {kidney_disease: 0.22, troponin: -0.16}
  kidney_disease: {troponin: 0.15}
  crp: {lymphocyte_percent: -0.16}
panels:
- [alt, crp, d_dimer, ferritin, heart_rate, ldh, lymphocyte_percent, procalcitonin, respiratory_rate,
  spo2, systolic_bp, temperature, troponin]
