events:
  - type: {id: user, value: ada}
  - type: {id: password, value: "${JOTTER_PASSWORD}"}
  - tap: {id: sign_in}
  - waitFor: {id: new_note}
