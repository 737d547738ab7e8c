"""The cat's endings, refusals and faults in a level."""

from mazework.common.message import Template

ALL_EATEN = Template("all-eaten", "Every bite eaten, and out.")
WAY_OUT = Template("way-out", "The cat found the way out.")

WALL = Template("wall", "A wall is in the way.")
NO_TELEPORT = Template("no-teleport", "There is no teleport here.")
TARGET_IS_WALL = Template("target-is-wall", "That is a wall.")
TARGET_UNSEEN = Template("target-unseen", "The cat has not seen that cell yet.")

GAP_IN_WALL = Template("gap-in-wall", "a gap in the outer wall: it must be # all round")
LONE_TELEPORT = Template(
    "lone-teleport", "teleport '{letter}' is used once: each letter is used twice or not at all"
)
EXTRA_TELEPORT = Template(
    "extra-teleport",
    "teleport '{letter}' is used {times} time: each letter is used twice or not at all",
    "teleport '{letter}' is used {times} times: each letter is used twice or not at all",
    by="times",
)

# How far a play has got.
FOOD_EATEN = Template("food-eaten", "{eaten} food eaten.", "{eaten} food eaten.", by="eaten")
FOOD_EATEN_AND_LEFT = Template(
    "food-eaten-and-left",
    "{eaten} food eaten, {left} left.",
    "{eaten} food eaten, {left} left.",
    by="eaten",
)

# A state of the food problem.
WITH_FOOD_AT = Template("with-food-at", "{cell} with food at {places:list}")
WITH_NO_FOOD = Template("with-no-food", "{cell} with no food left")
WITH_FOOD_LEFT = Template(
    "with-food-left", "{cell} with {left} food left", "{cell} with {left} food left", by="left"
)
