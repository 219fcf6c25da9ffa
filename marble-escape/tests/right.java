// A right solution. The tests of `judge` plant faults in it, and `bench` times it.
import java.util.*;

public class Main {
    static String board = "";
    static int hole;
    static boolean[][] seen = new boolean[100][100];

    static int roll(int cell, int step) {
        while (cell != hole && board.charAt(cell + step) != '#') cell += step;
        return cell;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int rows = in.nextInt(), cols = in.nextInt();
        for (int row = 0; row < rows; row++) board += in.next();
        hole = board.indexOf('O');
        int red = board.indexOf('R'), blue = board.indexOf('B');
        seen[red][blue] = true;
        Deque<int[]> queue = new ArrayDeque<>(List.of(new int[] {red, blue, 0}));
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            if (at[2] == 10) break;
            for (int step : new int[] {-cols, cols, -1, 1}) {
                red = roll(at[0], step);
                blue = roll(at[1], step);
                if (blue == hole) continue;
                if (red == hole) {
                    System.out.println(at[2] + 1);
                    System.exit(0);
                }
                if (red == blue && (at[1] - at[0]) * step > 0) red -= step;
                else if (red == blue) blue -= step;
                if (!seen[red][blue]) queue.add(new int[] {red, blue, at[2] + 1});
                seen[red][blue] = true;
            }
        }
        System.out.println(-1);
    }
}
