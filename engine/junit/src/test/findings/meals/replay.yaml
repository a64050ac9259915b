format: 1
app: com.example.pantry
finding:
  oracle: crash
  title: Meals for nobody
  signature: "java.lang.ArithmeticException at com.example.pantry.Meals.count(Meals.java:9) at com.example.pantry.MealPlanner.answer(MealPlanner.java:34) at com.example.pantry.MealPlanner.lambda$onCreateDialog$1$com-example-pantry-MealPlanner(MealPlanner.java:23)"
events:
  - menu
  - tap: {text: "Plan meals"}
  - tap: {text: "Nobody, we are away"}
  - tap: {id: button1}
