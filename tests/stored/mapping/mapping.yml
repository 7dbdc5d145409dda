# Under each CHOOSE, remove the # from one line. Then run `covidml check` on this file.
file: patients.csv
missing: [-999]
decimal: point
columns:

  # Understood without a mapping. To change one, remove its # and edit it.
  Patient ID: patient
  # Age: {variable: age, unit: years}
  # Sex: sex
  CRP (mg/L): {variable: crp, unit: mg/L}
  # LDH (U/L): {variable: ldh, unit: U/L}
  WBC: {variable: wbc, unit: 10⁹/L}
  # Neutrophils (%): {variable: neutrophil_percent, unit: '%'}
  # Lymphocytes (%): {variable: lymphocyte_percent, unit: '%'}
  # Platelets: {variable: platelet_count, unit: 10⁹/L}
  Creatinine (mg/dL): {variable: creatinine, unit: mg/dL}
  Albumin (g/dL): {variable: albumin, unit: g/dL}
  # D-dimer (µg/mL): {variable: d_dimer, unit: µg/mL}
  Death: death

  # Not used. To use one, remove its # and name its variable.
  Ward: ignore
