/** Prints a battle in the way that the handout shows. Rows and columns are counted from 0. */
public final class GridPrinter {
    private GridPrinter() {
    }

    /** Each square is grid[row][column]: a unit's letter, or a space. */
    public static void printGrid(char[][] grid) {
        for (char[] row : grid) {
            StringBuilder line = new StringBuilder("|");
            for (char square : row) {
                line.append(square).append('|');
            }
            System.out.println(line);
        }
    }

    public static void printAttack(
            String attacker, int row, int column, String target, int targetRow, int targetColumn, int damage) {
        System.out.println(
            unit(attacker, row, column) + " hits " + unit(target, targetRow, targetColumn) + " for " + damage);
    }

    public static void printDeath(String name, int row, int column) {
        System.out.println(unit(name, row, column) + " dies");
    }

    private static String unit(String name, int row, int column) {
        return name + " (" + row + "/" + column + ")";
    }
}
