// Carries the cat's moves to the judge. This file is provided: leave it as it is.
#include <iostream>
#include <string>

#include "cat.h"

int main() {
    const char* const words[] = {"N", "E", "S", "W", "TELEPORT"};
    std::string word;
    int rows, columns, limit, food_left;
    std::cin >> word >> rows >> columns >> limit;
    Cat cat;
    while (std::cin >> word && word == "ok") {
        Sight sight;
        std::cin >> sight.position.first >> sight.position.second >> sight.here;
        for (char& tile : sight.beside) std::cin >> tile;
        std::cin >> food_left >> sight.twin.first >> sight.twin.second;
        cat.see(sight);
        std::cout << words[cat.choose()] << std::endl;
    }
}
