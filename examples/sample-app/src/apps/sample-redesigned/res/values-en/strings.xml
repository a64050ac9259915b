<?xml version="1.0" encoding="utf-8"?>
<!-- An English phone prefers these, so it shows what a build in another language would. -->
<resources>
    <string name="plan_meals">Mahlzeiten planen</string>
    <string name="find_scales">Küchenwaage suchen</string>
    <string name="statistics">Statistik</string>
    <string name="settings">Einstellungen</string>
    <string name="save">Speichern</string>
</resources>
