// A right solution. The tests of `judge` plant faults in it, and `bench` times it.
#include <iostream>

const int SIDE = 50, DOWN[] = {-1, 0, 1, 0}, ACROSS[] = {0, 1, 0, -1};
enum { DIRTY, WALL, CLEAN };
int room[SIDE][SIDE];

int main() {
    int rows, cols, row, col, heading, cleaned = 0;
    std::cin >> rows >> cols >> row >> col >> heading;
    for (int r = 0; r < rows; ++r)
        for (int c = 0; c < cols; ++c) std::cin >> room[r][c];
    for (int moves = 0; room[row][col] != WALL; ++moves) {
        cleaned += room[row][col] == DIRTY;
        room[row][col] = CLEAN;
        int gear = -1;
        for (int turn = 0; turn < 4 && gear < 0; ++turn) {
            heading = (heading + 3) % 4;
            if (room[row + DOWN[heading]][col + ACROSS[heading]] == DIRTY) gear = 1;
        }
        row += gear * DOWN[heading];
        col += gear * ACROSS[heading];
    }
    std::cout << cleaned << '\n';
}
