package avz;

import java.io.BufferedReader;
import java.io.FileReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** An ants program with no fault. The tests plant their own. */
public class Game {
    /** A zombie's cost is its reward. */
    enum Kind {
        ARMY("Army Ant", 35, 30, 10),
        BULLET("Bullet Ant", 10, 1, 25),
        CARPENTER("Carpenter Ant", 10, 10, 10),
        CITRONELLA("Citronella Ant", 25, 20, 10),
        FIRE("Fire Ant", 15, 20, 10),
        LEAFCUTTER("Leafcutter Ant", 20, 10, 10),
        PHARAOH("Pharaoh Ant", 15, 10, 10),
        SUGAR("Sugar Ant", 20, 20, 10),
        THIEF("Thief Ant", 15, 25, 0),
        WEAVER("Weaver Ant", 20, 10, 15),
        A("Armored Zombie", 15, 20, 10),
        G("Giant Zombie", 20, 40, 35),
        I("Infected Zombie", 15, 20, 25),
        N("Zombie Ninja", 5, 10, 15),
        R("Radioactive Zombie", 25, 70, 5),
        S("Zombie Scientist", 5, 5, 5),
        V("Voodoo Zombie", 15, 15, 10),
        Z("Standard Zombie", 10, 10, 10);

        final String title;
        final int cost;
        final int life;
        final int attack;

        Kind(String title, int cost, int life, int attack) {
            this.title = title;
            this.cost = cost;
            this.life = life;
            this.attack = attack;
        }
    }

    static final class Fighter {
        final Kind kind;
        int life;
        boolean shielded;

        Fighter(Kind kind) {
            this.kind = kind;
            life = kind.life;
            shielded = kind == Kind.A;
        }

        void suffer(int damage) {
            life -= shielded ? 0 : damage;
            shielded = false;
        }
    }

    private final List<Fighter> ants = new ArrayList<>();
    private final List<Fighter> zombies = new ArrayList<>();
    private int food = 100;
    private int round = 1;
    private int enlisted;

    public Game() {}

    public int getRoundNumber() {
        return round;
    }

    public int getFood() {
        return food;
    }

    public String[] getAntTypes() {
        List<String> titles = new ArrayList<>();
        for (Kind kind : Kind.values()) {
            if (kind.name().length() > 1) titles.add(kind.title);
        }
        return titles.toArray(new String[0]);
    }

    public int getAntCost(String title) {
        return titled(title).cost;
    }

    public boolean recruitAnt(String title) {
        Kind kind = titled(title);
        if (food < kind.cost) return false;
        food -= kind.cost;
        enlisted += kind == Kind.ARMY ? 1 : 0;
        ants.add(new Fighter(kind));
        return true;
    }

    public void readHordeFile(String path) {
        try (BufferedReader file = new BufferedReader(new FileReader(path))) {
            Fighter last = null;
            for (String mark : file.readLine().split("")) {
                if (mark.matches("\\d")) {
                    for (int more = 0; more < Integer.parseInt(mark); more++) zombies.add(new Fighter(last.kind));
                } else {
                    last = new Fighter(Kind.valueOf(mark));
                    zombies.add(last);
                }
            }
        } catch (IOException unreadable) {
            System.out.println(unreadable);
        }
    }

    public String getColonyDesc() {
        return lines(ants);
    }

    public String getHordeDesc() {
        return lines(zombies);
    }

    public void nextFight() {
        Fighter ant = ants.get(0);
        Fighter zombie = zombies.get(0);
        strike(ant, zombie);
        if (ant.kind != Kind.LEAFCUTTER || zombie.life > 0) bite(zombie, ant);
        while (buryAnAnt()) continue;
        for (Fighter dead : new ArrayList<>(zombies)) {
            if (dead.life <= 0 && zombies.remove(dead)) food += dead.kind.cost;
        }
    }

    public boolean isInvasionOver() {
        if (zombies.isEmpty()) {
            round++;
            for (Fighter ant : ants) ant.life = ant.kind.life;
        }
        return zombies.isEmpty() || ants.isEmpty();
    }

    public boolean isGameOver() {
        return round > 5 || (ants.isEmpty() && !zombies.isEmpty());
    }

    public String getEndingMessage() {
        return zombies.isEmpty() ? "Your score is " + food : "Game Over";
    }

    private void strike(Fighter ant, Fighter zombie) {
        int attack = ant.kind.attack;
        switch (ant.kind) {
            case ARMY -> zombie.suffer(attack + 5 * enlisted);
            case FIRE -> zombie.suffer(zombie.kind == Kind.I || zombie.kind == Kind.R ? 20 : attack);
            case PHARAOH -> zombie.suffer(zombie.kind == Kind.G || zombie.kind == Kind.R ? 30 : attack);
            case THIEF -> { }
            case WEAVER -> hitSecond(attack);
            default -> zombie.suffer(attack);
        }
        if (ant.kind == Kind.SUGAR && zombie.life < 1) food += 5;
    }

    private void bite(Fighter zombie, Fighter ant) {
        ant.suffer(zombie.kind.attack);
        if (ant.kind == Kind.THIEF) zombie.suffer(zombie.kind.attack / 2);
        if (zombie.kind == Kind.R) hitSecond(5);
        if (zombie.kind == Kind.V && ant.life < 1) zombies.add(new Fighter(Kind.Z));
        if (zombie.kind == Kind.N) food -= Math.min(food, 5);
    }

    private void hitSecond(int damage) {
        if (zombies.size() >= 2) zombies.get(1).suffer(damage);
    }

    private boolean buryAnAnt() {
        for (Fighter dead : ants) {
            if (dead.life > 0) continue;
            ants.remove(dead);
            if (dead.kind == Kind.CITRONELLA) {
                for (Fighter ant : ants) ant.suffer(2);
                for (Fighter zombie : zombies) zombie.suffer(2);
            }
            return true;
        }
        return false;
    }

    private static Kind titled(String title) {
        for (Kind kind : Kind.values()) {
            if (kind.title.equals(title)) return kind;
        }
        throw new IllegalArgumentException(title);
    }

    private static String lines(List<Fighter> queue) {
        String lines = "";
        for (Fighter one : queue) lines += one.kind.title + " - Life: " + one.life + "\n";
        return lines;
    }
}
