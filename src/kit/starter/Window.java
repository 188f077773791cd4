import java.awt.BorderLayout;
import java.awt.GridLayout;
import java.util.LinkedHashMap;
import java.util.Map;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;

/** The window in which your game is played. It holds no rules: it only calls the methods of Game. */
public final class Window {
    private enum Phase { RECRUIT, INVASION, OVER }

    /** What a button does. */
    private interface Move {
        void play() throws Exception;
    }

    private final Game game;
    private Phase phase = Phase.RECRUIT;

    private final JLabel status = new JLabel(" ");
    private final JLabel message = new JLabel("Buy ants, and then press Done.");
    private final JTextArea colony = new JTextArea(12, 24);
    private final JTextArea horde = new JTextArea(12, 24);
    private final Map<String, JButton> shop = new LinkedHashMap<>();
    private final JButton done = button("Done", this::invade);
    private final JButton next = button("Next fight", this::fight);

    private Window(Game game) {
        this.game = game;
    }

    public static void main(String[] arguments) throws Exception {
        Game game = new Game();
        SwingUtilities.invokeLater(() -> new Window(game).open());
    }

    private void recruit(String type) {
        message.setText(game.recruitAnt(type) ? type + " has joined." : type + " was not recruited.");
    }

    private void invade() throws Exception {
        game.readHordeFile("horde_" + game.getRoundNumber() + ".data");
        phase = Phase.INVASION;
        message.setText("The zombies are here.");
        // A fight needs an ant.
        if (game.getColonyDesc().trim().isEmpty()) {
            askWhetherItIsOver();
        }
    }

    private void fight() {
        game.nextFight();
        askWhetherItIsOver();
    }

    private void askWhetherItIsOver() {
        if (game.isInvasionOver()) {
            phase = game.isGameOver() ? Phase.OVER : Phase.RECRUIT;
            message.setText(phase == Phase.OVER ? game.getEndingMessage() : "Buy ants, and then press Done.");
        }
    }

    private void show() {
        status.setText("Round " + game.getRoundNumber() + "     Food " + game.getFood());
        colony.setText(game.getColonyDesc());
        horde.setText(game.getHordeDesc());
        colony.setCaretPosition(0);
        horde.setCaretPosition(0);
        for (Map.Entry<String, JButton> offer : shop.entrySet()) {
            offer.getValue().setText(offer.getKey() + " (" + game.getAntCost(offer.getKey()) + ")");
            offer.getValue().setEnabled(phase == Phase.RECRUIT);
        }
        done.setEnabled(phase == Phase.RECRUIT);
        next.setEnabled(phase == Phase.INVASION);
    }

    /** After an exception the window stays open, and the terminal shows where it came from. */
    private void play(Move move) {
        try {
            move.play();
            show();
        } catch (Exception exception) {
            exception.printStackTrace();
            message.setText("Game threw " + exception);
        }
    }

    private JButton button(String label, Move move) {
        JButton button = new JButton(label);
        button.addActionListener(event -> play(move));
        return button;
    }

    private static JScrollPane titled(String title, JTextArea queue) {
        queue.setEditable(false);
        JScrollPane pane = new JScrollPane(queue);
        pane.setBorder(BorderFactory.createTitledBorder(title));
        return pane;
    }

    private void open() {
        JPanel offers = new JPanel(new GridLayout(0, 4, 4, 4));
        offers.setBorder(BorderFactory.createTitledBorder("Shop"));
        for (String type : game.getAntTypes()) {
            shop.put(type, button(type, () -> recruit(type)));
            offers.add(shop.get(type));
        }
        JPanel queues = new JPanel(new GridLayout(1, 2, 8, 0));
        queues.add(titled("Colony, front first", colony));
        queues.add(titled("Horde, front first", horde));
        JPanel moves = new JPanel();
        moves.add(done);
        moves.add(next);
        JPanel controls = new JPanel(new BorderLayout());
        controls.add(offers, BorderLayout.NORTH);
        controls.add(message, BorderLayout.CENTER);
        controls.add(moves, BorderLayout.EAST);
        JPanel all = new JPanel(new BorderLayout(8, 8));
        all.setBorder(BorderFactory.createEmptyBorder(8, 8, 8, 8));
        all.add(status, BorderLayout.NORTH);
        all.add(queues, BorderLayout.CENTER);
        all.add(controls, BorderLayout.SOUTH);
        play(() -> { });

        JFrame frame = new JFrame("Ants Versus Zombies");
        frame.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
        frame.setContentPane(all);
        frame.pack();
        frame.setVisible(true);
    }
}
