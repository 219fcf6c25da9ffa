#include <stdio.h>

int main(void) {
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
#endif
    int length, counts[10] = {1};
    scanf("%d", &length);
    for (int row = 0; row <= length; ++row)
        for (int digit = 1; digit < 10; ++digit) counts[digit] = (counts[digit] + counts[digit - 1]) % 10007;
    printf("%d", counts[9]);
}
