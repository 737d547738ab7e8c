"""The ship's endings and refusals."""

from mazework.common.message import Template

TREASURE_ABOARD = Template("treasure-aboard", "The treasure is aboard.")
LAST_SONAR_MISSED = Template("last-sonar-missed", "The last sonar found nothing.")
NO_ROUTE = Template("no-route", "No route leads to the treasure.")
DETOUR = Template(
    "detour",
    "The route is valid, but not the cheapest: from the first hit, at {origin}, it cost {cost} "
    "where {cheapest} would do. A straight step costs 10 and a diagonal 14.",
)
STEPS_COUNTED = Template(
    "steps-counted", "It has the fewest steps, but the cheapest route is a longer one."
)
SHALLOWS_COST_MORE = Template(
    "shallows-cost-more", "A digit on the chart multiplies the cost of the step into it."
)

ISLAND = Template("island", "An island is in the way.")
EDGE_OF_CHART = Template("edge-of-chart", "That is the edge of the chart.")
NO_SONARS = Template("no-sonars", "There are no sonars left.")
PLOT_BEFORE_HIT = Template("plot-before-hit", "Find the treasure by sonar before plotting.")
PLOT_NOT_ALLOWED = Template("plot-not-allowed", "There is no Plot here: find the route yourself.")
TARGET_OFF_CHART = Template("target-off-chart", "That is off the chart.")
TARGET_IS_ISLAND = Template("target-is-island", "That is an island.")
TARGET_CUT_OFF = Template("target-cut-off", "No water leads there.")
SHALLOWS_IN_CLASSIC = Template(
    "shallows-in-classic",
    "the map has shallows (2 to 9), which the assignment's Grid does not know",
)

# How far a play has got.
TREASURE_AT = Template("treasure-at", "The treasure is at {cell}.")
NOTHING_FOUND = Template("nothing-found", "The last sonar, at {cell}, found nothing.")
SONARS_LEFT = Template(
    "sonars-left",
    "{sonars:,} sonar left, of range {range}. Cost {cost}.",
    "{sonars:,} sonars left, of range {range}. Cost {cost}.",
    by="sonars",
)
