// A depth-first cat that speaks the line protocol in docs/judging.md.
//
//   g++ -std=c++17 -O2 -o cat examples/cat.cpp
//   mazework judge cat/09-the-old-garden --command ./cat
#include <cstdlib>
#include <iostream>
#include <set>
#include <string>
#include <utility>

using Cell = std::pair<int, int>;

struct Sight {
    Cell at, paired;
    char here, beside[4];
    int food_left;
};

// N, E, S, W and TELEPORT, and the move that takes each back.
const std::string THERE[] = {"N", "E", "S", "W", "TELEPORT"};
const std::string BACK[] = {"S", "W", "N", "E", "TELEPORT"};
const int DOWN[] = {-1, 0, 1, 0}, ACROSS[] = {0, 1, 0, -1};

Sight listen() {
    std::string word;
    if (!(std::cin >> word) || word != "ok") std::exit(0);  // "end won" or "end lost"
    Sight sight;
    std::cin >> sight.at.first >> sight.at.second >> sight.here;
    for (char& tile : sight.beside) std::cin >> tile;
    std::cin >> sight.food_left >> sight.paired.first >> sight.paired.second;
    return sight;
}

Sight move(const std::string& word) {
    std::cout << word << std::endl;  // The flush matters: the judge is waiting for this line.
    return listen();
}

// Enters every cell that can be reached from here, and comes back.
void tour(const Sight& sight, std::set<Cell>& visited) {
    visited.insert(sight.at);
    for (int way = 0; way < 5; way++) {
        bool is_open = way < 4 ? sight.beside[way] != '#' : sight.paired.first >= 0;
        if (!is_open) continue;
        Cell next = sight.paired;
        if (way < 4) next = {sight.at.first + DOWN[way], sight.at.second + ACROSS[way]};
        if (visited.count(next)) continue;
        tour(move(THERE[way]), visited);
        move(BACK[way]);
    }
}

int main() {
    std::string game;
    int rows, columns, limit;
    std::cin >> game >> rows >> columns >> limit;
    Sight start = listen();
    // The first tour eats everything, so the second wins as it passes the exit.
    for (int round = 0; round < 2; round++) {
        std::set<Cell> visited;
        tour(start, visited);
    }
}
