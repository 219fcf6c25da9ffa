package study.week3;

import java.util.Scanner;

public class 오르막수_11057 {
    // Deeper than Java's default stack allows.
    static int depth(int left) {
        return left == 0 ? 0 : 1 + depth(left - 1);
    }

    public static void main(String[] args) {
        int length = new Scanner(System.in).nextInt();
        int[] counts = new int[10];
        counts[0] = depth(300_000) / 300_000;
        for (int row = 0; row <= length; row++)
            for (int digit = 1; digit < 10; digit++) counts[digit] = (counts[digit] + counts[digit - 1]) % 10007;
        System.out.print(counts[9]);
    }
}
