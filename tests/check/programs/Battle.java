import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Scanner;

/** A grid program with no fault. The tests plant their own. */
public class Battle {
    static final class Unit {
        char side;
        int row;
        int column;
        int life;

        @Override
        public String toString() {
            return (side == 'O' ? "Orc" : "Dwarf") + " (" + row + "/" + column + ")";
        }
    }

    private static final List<Unit> UNITS = new ArrayList<>();
    private static final Random DIE = new Random();
    private static final Scanner KEYBOARD = new Scanner(System.in);

    private Battle() {}

    public static void main(String[] arguments) throws IOException {
        load("data.txt");
        show();
        while (has('O') && has('D')) {
            System.out.print("Press Enter: ");
            KEYBOARD.nextLine();
            turn();
            show();
        }
        System.out.println(has('O') ? "The orcs win." : has('D') ? "The dwarves win." : "A draw.");
    }

    private static void turn() {
        UNITS.sort(Comparator.comparingInt(unit -> 10 * unit.row + unit.column));
        for (Unit unit : UNITS) move(unit);
        for (Unit unit : UNITS) fight(unit);
        bury();
    }

    private static void move(Unit unit) {
        int way = unit.side == 'O' ? 1 : -1;
        int row = unit.row + way;
        int column = unit.column + way;
        boolean onGrid = row >= 0 && row <= 9 && column >= 0 && column <= 9;
        if (foes(unit).isEmpty() && onGrid && at(row, column) == ' ') {
            unit.row = row;
            unit.column = column;
        }
    }

    private static void fight(Unit unit) {
        List<Unit> foes = foes(unit);
        if (foes.isEmpty()) return;
        Unit foe = foes.get(DIE.nextInt(foes.size()));
        int roll = 1 + DIE.nextInt(6);
        foe.life -= roll;
        System.out.println(unit + " hits " + foe + " for " + roll + ".");
    }

    private static void bury() {
        for (Unit unit : new ArrayList<>(UNITS)) {
            if (unit.life <= 0 && UNITS.remove(unit)) System.out.println(unit + " dies.");
        }
    }

    private static List<Unit> foes(Unit unit) {
        List<Unit> foes = new ArrayList<>();
        for (Unit other : UNITS) {
            int down = Math.abs(other.row - unit.row);
            int across = Math.abs(other.column - unit.column);
            if (other.side != unit.side && Math.max(down, across) <= 1) foes.add(other);
        }
        return foes;
    }

    private static boolean has(char side) {
        for (Unit unit : UNITS) {
            if (unit.side == side) return true;
        }
        return false;
    }

    private static char at(int row, int column) {
        for (Unit unit : UNITS) {
            if (unit.row == row && unit.column == column) return unit.side;
        }
        return ' ';
    }

    private static void load(String name) throws IOException {
        try (Scanner file = new Scanner(new File(name))) {
            for (int row = 0; row < 10; row++) {
                String line = file.nextLine();
                for (int column = 0; column < 10; column++) {
                    Unit unit = new Unit();
                    unit.side = line.charAt(column);
                    unit.row = row;
                    unit.column = column;
                    unit.life = unit.side == 'O' ? 10 : 15;
                    if (unit.side != ' ') UNITS.add(unit);
                }
            }
        }
    }

    private static void show() {
        for (int row = 0; row < 10; row++) {
            StringBuilder line = new StringBuilder("|");
            for (int column = 0; column < 10; column++) line.append(at(row, column)).append('|');
            System.out.println(line);
            System.out.println(" - - - - - - - - - -");
        }
    }
}
