import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.List;

/** Reads the grid on which a battle starts. */
public final class GridReader {
    /** The number of rows, and of columns. */
    public static final int SIZE = 10;
    /** What stands for a square with no unit. */
    public static final char EMPTY = ' ';

    private GridReader() {
    }

    /** Gives the letter on each square, as grid[row][column]. If a line is short, the rest of its row is empty. */
    public static char[][] read(String fileName) throws IOException {
        List<String> lines = Files.readAllLines(Paths.get(fileName));
        char[][] grid = new char[SIZE][SIZE];
        for (int row = 0; row < SIZE; row++) {
            Arrays.fill(grid[row], EMPTY);
            // Some editors put an invisible character at the start of a file.
            String line = row < lines.size() ? lines.get(row).replace("\uFEFF", "") : "";
            for (int column = 0; column < Math.min(SIZE, line.length()); column++) {
                if (Character.isLetter(line.charAt(column))) {
                    grid[row][column] = Character.toUpperCase(line.charAt(column));
                }
            }
        }
        return grid;
    }
}
