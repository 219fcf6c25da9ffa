// A right solution. The tests of `judge` plant faults in it, and `bench` times it.
#include <iostream>

bool is_doomed(int number) {
    for (; number >= 666; number /= 10)
        if (number % 1000 == 666) return true;
    return false;
}

int main() {
    int left;
    std::cin >> left;
    // Each thousand is doomed from start to end, or has one run of doomed endings.
    for (int thousand = 0;; ++thousand) {
        const int size = is_doomed(thousand) ? 1000 : thousand % 100 == 66 ? 100 : thousand % 10 == 6 ? 10 : 1;
        if (left <= size) return std::cout << thousand * 1000 + 666 / size * size + left - 1 << '\n', 0;
        left -= size;
    }
}
