// A right solution. The tests of `judge` plant faults in it, and `bench` times it.
#include <iostream>
#include <string>

struct State { int red, blue, tilts; } waiting[4096];
bool seen[100][100];

int main() {
    int rows, cols, count = 0;
    std::string board, line;
    std::cin >> rows >> cols;
    while (std::cin >> line) board += line;
    const int hole = board.find('O');
    waiting[count++] = {int(board.find('R')), int(board.find('B')), 0};
    for (int next = 0; next < count && waiting[next].tilts < 10; ++next) {
        const State from = waiting[next];
        for (int step : {-cols, cols, -1, 1}) {
            int red = from.red, blue = from.blue;
            while (red != hole && board[red + step] != '#') red += step;
            while (blue != hole && board[blue + step] != '#') blue += step;
            if (blue == hole) continue;
            if (red == hole) return std::cout << from.tilts + 1 << '\n', 0;
            const bool red_behind = (from.blue - from.red) * step > 0;
            if (red == blue) (red_behind ? red : blue) -= step;
            if (!seen[red][blue]) waiting[count++] = {red, blue, from.tilts + 1};
            seen[red][blue] = true;
        }
    }
    std::cout << "-1\n";
}
