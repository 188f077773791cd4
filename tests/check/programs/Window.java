import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Font;
import java.awt.GridLayout;
import java.awt.Toolkit;
import java.io.File;
import java.io.IOException;
import java.util.concurrent.CountDownLatch;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.Clip;
import javax.sound.sampled.DataLine;
import javax.sound.sampled.LineEvent;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.UnsupportedAudioFileException;
import javax.swing.JButton;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;

/** The bonus features of a grid program: a window, and sound. */
final class Window extends JFrame {
    private static final long serialVersionUID = 1;

    private final JPanel squares = new JPanel(new GridLayout(10, 10));

    Window() {
        super("Battle");
        for (int square = 0; square < 100; square++) {
            JLabel label = new JLabel(" ");
            label.setFont(new Font("Serif", Font.BOLD, 20));
            label.setForeground(Color.RED.darker());
            squares.add(label);
        }
        JButton quit = new JButton("Quit");
        quit.addActionListener(event -> System.exit(0));
        ((JPanel) getContentPane()).add(squares, BorderLayout.CENTER);
        add(quit, BorderLayout.SOUTH);
        setSize(Toolkit.getDefaultToolkit().getScreenSize());
        setVisible(true);
    }

    /** Gives the mark as the window now has it. */
    String put(int row, int column, char mark) {
        JLabel label = (JLabel) squares.getComponent(10 * row + column);
        label.setText(String.valueOf(mark));
        return label.getText();
    }

    /** Waits until it has been heard. */
    static void play(String name) {
        try (AudioInputStream sound = AudioSystem.getAudioInputStream(new File(name))) {
            Clip clip = (Clip) AudioSystem.getLine(new DataLine.Info(Clip.class, sound.getFormat()));
            CountDownLatch heard = new CountDownLatch(1);
            clip.addLineListener(event -> {
                if (event.getType() == LineEvent.Type.STOP) heard.countDown();
            });
            clip.open(sound);
            clip.start();
            heard.await();
        } catch (IOException | InterruptedException | LineUnavailableException | UnsupportedAudioFileException cause) {
            throw new IllegalStateException(cause);
        }
    }
}
