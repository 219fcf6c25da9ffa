// A right solution. The tests of `judge` plant faults in it, and `bench` times it.
#include <iostream>

long long ending_in[1001][10];

int main() {
    int length;
    std::cin >> length;
    ending_in[0][0] = 1;
    for (int row = 1; row <= length; ++row)
        for (int digit = 0; digit < 10; ++digit)
            for (int before = 0; before <= digit; ++before)
                ending_in[row][digit] = (ending_in[row][digit] + ending_in[row - 1][before]) % 10007;
    long long total = 0;
    for (long long count : ending_in[length]) total += count;
    std::cout << total % 10007 << '\n';
}
