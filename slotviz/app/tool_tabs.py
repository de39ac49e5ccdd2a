"""The one table of the tabs that tools add. It is the only part of the window that knows a tool."""

from slotviz.app.tool_tab import ToolTab
from slotviz.frontend.panels.game_tab import GameTab

TOOL_TABS: dict[str, type[ToolTab]] = {"Game": GameTab}
