<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="app_name">Pantry</string>
    <string name="add">Add</string>
    <string name="sort">Sort</string>
    <string name="shop">Shop</string>
    <string name="timer">Timer</string>
    <string name="edit">Edit</string>
    <string name="edit_item">Item</string>
    <string name="shopping_list">Shopping list</string>
    <string name="settings">Settings</string>
    <string name="statistics">Statistics</string>
    <string name="plan_meals">Plan meals</string>
    <string name="use_one">Use one</string>
    <string name="delete">Delete</string>
    <string name="by_name">By name</string>
    <string name="by_quantity">By quantity</string>
    <string name="by_shelf">By shelf</string>
    <string name="name">Name</string>
    <string name="quantity">Quantity</string>
    <string name="name_needed">An item needs a name</string>
    <string name="save">Save</string>
    <string name="cancel">Cancel</string>
    <string name="clear">Clear</string>
    <string name="export">Export</string>
    <string name="clear_question">Clear the shopping list?</string>
    <string name="delete_question">Delete %s?</string>
    <string name="to_buy">Something to buy</string>
    <string name="exported">Exported %d characters</string>
    <string name="who_eats">Who eats at home this week?</string>
    <string name="meals_left">There is enough for %d meals.</string>
    <string name="no_changes">No changes yet</string>
    <string name="changes">Changes: %d</string>
    <string name="timer_off">Timer off</string>
    <string name="timer_seconds">The timer ran for %d s</string>
    <string name="nobodys_pantry">Items: %d</string>
    <string name="owners_pantry">Items of %1$s: %2$d</string>
    <string name="nothing_written">No shopping list yet</string>
    <string name="written">Shopping list saved</string>
    <string name="screen_sleeps">Screen sleeps as usual</string>
    <string name="screen_stays_on">Screen stays on</string>
    <string name="owner">Your name</string>
    <string name="hide_empty">Hide what has run out</string>
    <string name="keep_screen_on">Keep the screen on while cooking</string>
    <string name="low_stock">Running low at</string>
    <string name="not_allowed">Allow Pantry to change system settings first</string>
    <string name="item_line">%1$d × %2$s</string>
    <string name="shelf_line">%1$s: %2$d</string>
    <string name="total_line">Portions in all: %d</string>
    <string name="cook">Cook</string>
    <string name="recipes">Recipes</string>
    <string name="tonight">Tonight: %s</string>
    <string name="no_recipes">No recipes left</string>
    <string name="recipe_line">%1$s · %2$s</string>
    <string name="note">Your note</string>
    <string name="save_note">Save note</string>
    <string name="photo">Photo of the dish</string>
    <string name="add_photo">Add photo</string>
    <string name="no_camera">This phone has no camera app</string>
    <string name="pancakes">Pancakes</string>
    <string name="pancakes_method">Whisk flour, eggs and milk. Fry thinly in butter.</string>
    <string name="lentil_soup">Lentil soup</string>
    <string name="lentil_soup_method">Soften onions and carrots, add lentils and water, and simmer.</string>
    <string name="tomato_pasta">Tomato pasta</string>
    <string name="tomato_pasta_method">Cook tomatoes down with garlic, and toss with the pasta.</string>
    <string name="find_scales">Find kitchen scales</string>
    <string name="no_scales">No scales nearby</string>
    <string name="bluetooth_off">Switch Bluetooth on first</string>
    <string name="offline">You are offline</string>
    <string name="quantity_needed">An item needs a quantity</string>
    <string name="name_taken">That is in the pantry already</string>
    <string name="average_line">Portions for each item: %.1f</string>
    <string name="timer_running">Timer: running</string>

    <string-array name="shelves">
        <item>Cupboard</item>
        <item>Fridge</item>
        <item>Freezer</item>
    </string-array>

    <string-array name="households">
        <item>Nobody, we are away</item>
        <item>One person</item>
        <item>Two people</item>
        <item>Three people</item>
        <item>Four people</item>
    </string-array>

    <string-array name="low_stock_levels">
        <item>1</item>
        <item>2</item>
        <item>5</item>
    </string-array>
</resources>
