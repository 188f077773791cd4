package skirmish;

import java.io.File;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** What the {@link StandIns} do. They keep what is set, close their dialogs at once, and otherwise do nothing. */
public final class Unseen implements InvocationHandler {
    /** What has been set on each stand-in, or asked of it. */
    private static final Map<Object, Map<String, Object>> PROPERTIES = new IdentityHashMap<>();
    /** Programs take a result of the first type to be of the others, and cast it. */
    private static final String[][] USUAL_TYPES = {
        {"java.awt.Container", "javax.swing.JPanel"},
        {"java.awt.Graphics", "java.awt.Graphics2D"},
        {"java.awt.Image", "java.awt.image.BufferedImage"},
        {"javax.sound.sampled.Control", "javax.sound.sampled.FloatControl"},
        {"javax.sound.sampled.Line", "javax.sound.sampled.Clip", "javax.sound.sampled.SourceDataLine"},
        {"javax.swing.table.TableModel", "javax.swing.table.DefaultTableModel"},
        {"javax.swing.text.Caret", "javax.swing.text.DefaultCaret"},
        {"javax.swing.text.Document", "javax.swing.text.StyledDocument"},
    };

    /** A synthesizer has this many channels. */
    private static final int ARRAY_LENGTH = 16;

    /** Whether the program has a button or a timer, and when it last asked anything of a stand-in. */
    private static volatile boolean expectsEvents;
    private static volatile long lastCall;

    private Unseen() {}

    static synchronized void forget() {
        PROPERTIES.clear();
        expectsEvents = false;
        lastCall = 0;
    }

    /** Whether a program that has hung since this time may only be waiting for a real window or sound. */
    static boolean mayBeAwaited(long since) {
        return expectsEvents || (lastCall != 0 && lastCall - since > 0);
    }

    private static void expectEvents() {
        expectsEvents = true;
        Driver.SCREEN.mark(Screen.UNDRIVEN);
    }

    /** `self` is null for a static member. `result` is a class of objects, such as `Integer` for `int`. */
    public static Object call(Object self, String name, Object[] arguments, Class<?> result) throws Exception {
        lastCall = System.nanoTime();
        switch (name) {
            case "invokeLater":
            case "invokeAndWait":
                return runNow((Runnable) arguments[0]);
            case "showMessageDialog":
            case "showConfirmDialog":
            case "showOptionDialog":
                System.out.println(arguments[1]);
                Keyboard.KEYBOARD.pause();
                // This is the first button, such as Yes.
                return result == Integer.class ? 0 : null;
            case "showInputDialog":
                return input(arguments);
            case "showOpenDialog":
                return 0;
            case "getSelectedFile":
                return new File("data.txt");
            case "addActionListener":
            case "addKeyListener":
            case "addMouseListener":
            case "execute":
                expectEvents();
                return null;
            case "start":
                return start(self);
            default:
                return answer(self, name, arguments, result);
        }
    }

    @Override
    public Object invoke(Object self, Method method, Object[] arguments) throws Exception {
        Object[] given = arguments == null ? new Object[0] : arguments;
        return method.getName().equals("equals")
            ? self == given[0]
            : call(self, method.getName(), given, StandInWriter.boxed(method.getReturnType()));
    }

    /** Swing would run it in a thread of its own, whose crash stops the game only if it plays the game. */
    private static Object runNow(Runnable task) {
        int prints = Threads.prints();
        try {
            task.run();
        } catch (RuntimeException crash) {
            if (Threads.prints() != prints) {
                throw crash;
            }
        }
        return null;
    }

    private static Object input(Object[] arguments) {
        String line = Keyboard.KEYBOARD.readLine();
        // The longest form offers choices, and the one of them that is selected.
        boolean hasChoices = arguments.length == 7 && arguments[5] != null;
        return !hasChoices ? line : arguments[6] != null ? arguments[6] : ((Object[]) arguments[5])[0];
    }

    /** A timer never ticks. A sound runs for one look, and is then over. */
    private static Object start(Object self) throws ReflectiveOperationException {
        if (self.getClass().getSimpleName().equals("Timer")) {
            expectEvents();
        }
        Map<String, Object> own = properties(self);
        own.put("Running", true);
        own.put("Active", true);
        if (own.containsKey("LineListener")) {
            Class<?> type = standIn("javax.sound.sampled.LineEvent");
            Object event = make(type);
            properties(event).put("Type", standIn("javax.sound.sampled.LineEvent$Type").getField("STOP").get(null));
            standIn("javax.sound.sampled.LineListener").getMethod("update", type).invoke(own.get("LineListener"), event);
        }
        return null;
    }

    private static Object answer(Object self, String name, Object[] arguments, Class<?> result)
            throws ReflectiveOperationException {
        if (self == null) {
            return make(result);
        }
        Map<String, Object> own = properties(self);
        Object first = arguments.length == 0 ? null : arguments[0];
        if (name.equals("new") && first instanceof String) {
            own.put("Text", first);
        } else if (name.startsWith("set") || name.equals("addLineListener")) {
            own.put(name.substring(3), first);
        } else if (name.equals("add")) {
            children(own).add(first);
        } else if (name.equals("removeAll")) {
            children(own).clear();
        } else if (name.equals("getComponent") && first instanceof Integer && (Integer) first < children(own).size()) {
            return children(own).get((Integer) first);
        } else if (name.equals("getComponentCount")) {
            return children(own).size();
        } else if (name.equals("getComponents") && result.isArray()) {
            return children(own).toArray((Object[]) Array.newInstance(result.getComponentType(), 0));
        } else if (name.equals("isRunning") || name.equals("isActive")) {
            return own.remove(name.substring(2)) != null;
        } else if (name.equals("read") && result == Integer.class) {
            return -1;
        } else if (name.startsWith("get") || name.startsWith("is")) {
            String property = name.substring(name.startsWith("is") ? 2 : 3);
            if (!result.isInstance(own.get(property))) {
                own.put(property, make(result));
            }
            return own.get(property);
        }
        return make(result);
    }

    private static synchronized Map<String, Object> properties(Object self) {
        if (!PROPERTIES.containsKey(self)) {
            PROPERTIES.put(self, new HashMap<String, Object>());
        }
        return PROPERTIES.get(self);
    }

    @SuppressWarnings("unchecked") // Nothing else is kept under this name.
    private static List<Object> children(Map<String, Object> own) {
        own.putIfAbsent("children", new ArrayList<Object>());
        return (List<Object>) own.get("children");
    }

    /** Some harmless value of this type. A number is 1, since a program may divide by it. */
    private static Object make(Class<?> type) throws ReflectiveOperationException {
        if (type == Void.class) {
            return null;
        } else if (type.isArray()) {
            Object array = Array.newInstance(type.getComponentType(), ARRAY_LENGTH);
            for (int index = 0; index < ARRAY_LENGTH; index++) {
                Array.set(array, index, make(StandInWriter.boxed(type.getComponentType())));
            }
            return array;
        }
        for (Object plain : new Object[] {"", false, ' ', 1, 1L, 1f, 1d, (short) 1, (byte) 1, new ArrayList<Object>()}) {
            if (type.isInstance(plain)) {
                return plain;
            }
        }
        if (!type.getName().startsWith(StandIns.PREFIX)) {
            return realValue(type);
        }
        Class<?>[] types = {type};
        for (String[] usual : USUAL_TYPES) {
            if (type.getName().equals(StandIns.PREFIX + usual[0])) {
                types = new Class<?>[usual.length - 1];
                for (int index = 0; index < types.length; index++) {
                    types[index] = standIn(usual[index + 1]);
                }
            }
        }
        return types[0].isInterface()
            ? Proxy.newProxyInstance(StandIns.LOADER, types, new Unseen())
            : types[0].getConstructor().newInstance();
    }

    /** A colour, a size or the like, which is made of whole numbers. */
    private static Object realValue(Class<?> type) throws ReflectiveOperationException {
        for (Constructor<?> constructor : type.getConstructors()) {
            Class<?>[] numbers = new Class<?>[constructor.getParameterCount()];
            Arrays.fill(numbers, int.class);
            if (type.getName().startsWith("java.awt.") && Arrays.equals(numbers, constructor.getParameterTypes())) {
                Object[] ones = new Object[numbers.length];
                Arrays.fill(ones, 1);
                return constructor.newInstance(ones);
            }
        }
        return null;
    }

    private static Class<?> standIn(String name) throws ClassNotFoundException {
        return StandIns.LOADER.loadClass(StandIns.PREFIX + name);
    }
}
