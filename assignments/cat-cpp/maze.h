// What the cat sees, and what it can do. This file is provided: leave it as it is.
#pragma once
#include <initializer_list>
#include <utility>

using Cell = std::pair<int, int>;  // Row and column, from (0, 0) at the top left.

enum Move { NORTH, EAST, SOUTH, WEST, TELEPORT };

struct Sight {
    Cell position;
    char here;       // The tile underfoot.
    char beside[4];  // The tiles to the NORTH, EAST, SOUTH and WEST.
    Cell twin;       // Where TELEPORT leads, or (-1, -1) if this is no teleport.

    bool allows(Move move) const { return move == TELEPORT ? twin.first >= 0 : beside[move] != '#'; }

    Cell after(Move move) const {
        if (move == TELEPORT) return twin;
        return {position.first + (move == SOUTH) - (move == NORTH),
                position.second + (move == EAST) - (move == WEST)};
    }
};
