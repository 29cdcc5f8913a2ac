// The jungle, with a new Scanner for each move.

import java.io.File;
import java.util.Scanner;

public class Jungle {
    static String ask() {
        System.out.println("Which way?");
        return new Scanner(System.in).nextLine();
    }

    public static void main(String[] args) throws Exception {
        Scanner file = new Scanner(new File("unknowns"));
        int[] n = new int[10];
        for (int i = 0; i < 10; i++) n[i] = file.nextInt();
        System.out.println("The boat is at " + n[0] + ", " + n[1]);
        int x = 0, y = 0;
        while (true) {
            switch (ask()) {
                case "N": y++; break;
                case "S": y--; break;
                case "E": x++; break;
                case "W": x--; break;
            }
            System.out.println("You are at " + x + ", " + y);
            for (int i = 2; i < 10; i += 2) {
                if (n[i] == x && n[i + 1] == y) {
                    System.err.println("You were eaten.");
                    System.exit(1);
                }
            }
            int radius = Math.max(Math.abs(x), Math.abs(y));
            if (x == n[0] && y == n[1]) {
                System.out.println("You sail away.");
                return;
            }
            if (radius > 10) {
                System.out.println("You drown.");
                return;
            }
            if (radius == 10) System.out.println("You are on the beach.");
        }
    }
}
