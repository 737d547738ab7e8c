"""How the bundled levels are presented: their packs, lab settings and pictures."""

from typing import NamedTuple


class Pack(NamedTuple):
    """Levels that are in no campaign, since they need more of a program or a reader."""

    title: str
    is_for_players: bool = False  # Otherwise the level picker leaves it out.
    problem: str | None = None  # The search problem that its levels were made for.


PACKS = {
    "shallows": Pack("Shallows", is_for_players=True),
    "food": Pack("Food tours", problem="food"),
    "traps": Pack("Traps for wrong searches"),
    "demos": Pack("Demonstrations"),
}

# The lab's settings for each demonstration. A level's note says what to look for.
DEMONSTRATIONS = {
    "demos/1-fewest-is-not-cheapest": {"algorithm": "bfs", "versus": "dijkstra"},
    "demos/2-greedy-in-a-trap": {"algorithm": "greedy", "versus": "astar"},
    "demos/3-an-overestimate": {"weight": "4", "versus": "astar", "versus-weight": "1"},
    "demos/4-ties-on-open-water": {"ties": "oldest", "versus": "astar", "versus-ties": "nearest"},
    "demos/5-disc-and-beam": {"algorithm": "dijkstra", "versus": "astar"},
    "demos/6-depth-first-wanders": {"algorithm": "dfs", "versus": "bfs"},
    "graphs/1-seven-nodes": {"algorithm": "astar", "ties": "name"},
    "graphs/2-the-goal-tested-early": {"algorithm": "dijkstra-early", "versus": "dijkstra"},
    "graphs/3-an-inadmissible-estimate": {"algorithm": "astar", "versus": "dijkstra"},
    "graphs/4-an-inconsistent-estimate": {"algorithm": "astar", "versus": "astar-reopen"},
}


# Pictures for the cat's list of levels, whose own opening views are all fog. Each is a scene that
# hints at its level's idea. None is a part of the real map.
POSTERS = {
    "cat/01-first-bite": "###### #S_+_# ####E# ######",
    "cat/02-rings": "####### #Sa#a?# #__#??# #######",
    "cat/03-not-so-fast": "####### #???+?# #SE_??# #######",
    "cat/04-whiskers": "####### #___??# #__S_?# #_+_??# #######",
    "cat/05-three-rooms": "######## #Sa#a_?# #####b?# #b?##### #??##### ########",
    "cat/06-how-many-fish": "####### #+?+??# #?S_?+# #+??+?# #######",
    "cat/07-the-long-way-home": "######## #a_____# ######_# #______# #_###### #__S_+a# ########",
    "cat/08-pantries": "####### #a+#b?# ####### #abScd# ####### #?d#c+# #######",
    "cat/09-the-old-garden": "####### #___#?# #_#_#?# #_#S__# #+__#?# #######",
    "cat/10-hall-of-mirrors": "####### #a#b#c# ####### #d#S#e# ####### #f#g#h# #######",
    "cat/11-there-and-back": "######## #ES___+# #a####_# #?##a__# ########",
    "cat/12-the-manor": "######## #+_#???# #_S#???# #__##### ##_#_a?# #____??# ########",
    "cat/13-nine-lives": "######## #+a#?+b# #__#??## #c_S+_d# #+_e?E?# ########",
}
