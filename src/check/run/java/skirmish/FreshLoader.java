package skirmish;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Loads the student's classes anew, so that no static field outlives its game. */
final class FreshLoader extends ClassLoader {
    private static final Path FOLDER = Paths.get(System.getProperty("java.class.path")).toAbsolutePath();
    private static final Map<String, byte[]> CLASSES = new ConcurrentHashMap<>();
    /** The calls that go to the methods of the same names in {@link Driver}. */
    private static final List<String> DIVERTED = Arrays.asList(
        "java/lang/System.exit(I)V",
        "java/lang/Thread.sleep(J)V",
        "javax/swing/JOptionPane.showMessageDialog(Ljava/awt/Component;Ljava/lang/Object;)V",
        "javax/swing/JOptionPane.showMessageDialog(Ljava/awt/Component;Ljava/lang/Object;Ljava/lang/String;I)V");

    private static final int UTF8 = 1, LONG = 5, DOUBLE = 6, CLASS = 7, METHOD = 10;
    /** The length of a class file's constant after its tag, by tag. A text is longer by its bytes. */
    private static final int[] LENGTHS = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

    /** Memory to let go of when the student's code has taken all the rest, so that we can say so. */
    private static byte[] reserve;

    FreshLoader() {
        super(ClassLoader.getSystemClassLoader().getParent());
        reserve = reserve == null ? new byte[1 << 20] : reserve;
    }

    static void release() {
        reserve = null;
    }

    static boolean isStudents(String name) {
        return CLASSES.containsKey(name);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (name.equals(Driver.class.getName())) {
            return Driver.class;
        }
        // Asking the parent first costs an exception for each class.
        return isStudents(name) && findLoadedClass(name) == null ? findClass(name) : super.loadClass(name, resolve);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        try {
            if (!isStudents(name)) {
                CLASSES.put(name, divert(Files.readAllBytes(FOLDER.resolve(name.replace('.', '/') + ".class"))));
            }
        } catch (IOException missing) {
            throw new ClassNotFoundException(name);
        }
        byte[] code = CLASSES.get(name);
        return defineClass(name, code, 0, code.length);
    }

    /** The student's data files are all in the working folder, under their paths and under their bare names. */
    @Override
    protected URL findResource(String name) {
        File file = new File(name).isFile() ? new File(name) : new File(new File(name).getName());
        try {
            return file.isFile() ? file.toURI().toURL() : null;
        } catch (MalformedURLException unusable) {
            return null;
        }
    }

    /** Adds {@link Driver} to a class's constants, and makes it the owner of each diverted method. */
    private static byte[] divert(byte[] code) throws IOException {
        ByteBuffer file = ByteBuffer.wrap(code);
        int count = file.getChar(8);
        int[] starts = new int[count];
        List<Integer> methods = new ArrayList<>();
        int end = 10;
        for (int index = 1; index < count; index++) {
            int tag = code[end];
            starts[index] = end + 1;
            if (tag == METHOD) {
                methods.add(end + 1);
            }
            end += 1 + LENGTHS[tag] + (tag == UTF8 ? file.getChar(end + 1) : 0);
            index += tag == LONG || tag == DOUBLE ? 1 : 0;
        }
        for (int method : methods) {
            int owner = starts[file.getChar(method)];
            int signature = starts[file.getChar(method + 2)];
            String call = text(file, starts, owner) + "." + text(file, starts, signature) + text(file, starts, signature + 2);
            if (DIVERTED.contains(call)) {
                file.putChar(method, (char) (count + 1));
            }
        }
        file.putChar(8, (char) (count + 2));

        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream diverted = new DataOutputStream(bytes);
        diverted.write(code, 0, end);
        diverted.write(UTF8);
        diverted.writeUTF("skirmish/Driver");
        diverted.write(CLASS);
        diverted.writeChar(count);
        diverted.write(code, end, code.length - end);
        return bytes.toByteArray();
    }

    /** The text whose index stands at this place in the file. */
    private static String text(ByteBuffer file, int[] starts, int place) {
        int start = starts[file.getChar(place)];
        return new String(file.array(), start + 2, file.getChar(start), StandardCharsets.UTF_8);
    }
}
