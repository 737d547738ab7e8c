#pragma once
#include "maze.h"

class Cat {
public:
    // Called at the start, and after each step.
    void see(const Sight& sight) {
        now = sight;
        // TODO: remember what the cat has seen, and where it has been.
    }

    // The next step.
    Move choose() {
        // TODO: go somewhere new. When there is nowhere new, go to the exit.
        for (Move move : {NORTH, EAST, SOUTH, WEST})
            if (now.allows(move)) return move;
        return TELEPORT;
    }

private:
    Sight now;
};
