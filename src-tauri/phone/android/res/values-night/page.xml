<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="page">#FF1C1713</color>
</resources>
