"""The endings, refusals and warnings that only Ecco Junior has."""

from mazework.common.message import Template

NO_PATH_RIGHT = Template("no-path-right", "Right: no safe path leads to Tara.")
NO_PATH_WRONG = Template("no-path-wrong", "There is a safe path to Tara.")
SHARK = Template("shark", "That row is patrolled by the shark at {cell}.")
JELLYFISH = Template("jellyfish", "That column is patrolled by the jellyfish at {cell}.")
LANE_CROSSES_AIR = Template(
    "lane-crosses-air",
    "air does not stop the shark at {shark}, so it also closes the water at {cell}",
)
