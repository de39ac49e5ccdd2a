"""The Game tab of the window. `slotviz/app/tool_tabs.py` lists it."""
