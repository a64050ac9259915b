format: 1
app: com.example.pantry
finding:
  oracle: crash
  title: An empty quantity
  signature: "java.lang.NumberFormatException at com.example.pantry.Quantity.parse(Quantity.java:10) at com.example.pantry.EditItemActivity.save(EditItemActivity.java:52) at com.example.pantry.EditItemActivity.lambda$onCreate$1$com-example-pantry-EditItemActivity(EditItemActivity.java:43)"
events:
  - tap: {text: "1 × Apples"}
  - type: {id: quantity, value: ""}
  - tap: {id: save}
