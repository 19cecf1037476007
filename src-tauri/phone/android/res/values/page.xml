<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="page">#FFF4EDE1</color>
</resources>
