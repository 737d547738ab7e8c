#pragma once
#include <map>
#include <optional>
#include <vector>

#include "maze.h"

class Cat {
public:
    void see(const Sight& sight) {
        position = sight.position;
        visited[position] = sight;
    }

    Move choose() {
        if (auto move = towards([&](Cell cell) { return !visited.count(cell); })) return *move;
        if (auto move = towards([&](Cell cell) { return visited[cell].here == 'E'; })) return *move;
        // The cat is on the exit already, and has to step off it to step on again.
        return towards([](Cell) { return true; }).value_or(NORTH);
    }

private:
    Cell position;
    std::map<Cell, Sight> visited;

    // The first move of a shortest way to a target, by breadth-first search.
    template <class Test>
    std::optional<Move> towards(Test is_target) {
        std::map<Cell, Move> first_move{{position, NORTH}};
        std::vector<Cell> queue{position};
        for (std::size_t next = 0; next < queue.size(); next++) {
            const Cell cell = queue[next];
            if (next > 0 && is_target(cell)) return first_move[cell];
            const Sight& sight = visited.at(cell);
            for (Move move : {NORTH, EAST, SOUTH, WEST, TELEPORT}) {
                if (!sight.allows(move) || first_move.count(sight.after(move))) continue;
                first_move[sight.after(move)] = next == 0 ? move : first_move[cell];
                queue.push_back(sight.after(move));
            }
        }
        return std::nullopt;
    }
};
