events:
  - tap: {id: add}
  - type: {id: name, value: "Baker's yeast"}
  - tap: {id: save}
