package skirmish;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** Calls the course's twelve methods in the order of the course's window. */
final class Ants implements Driver.Game {
    private static final File HORDE = new File("horde.data").getAbsoluteFile();

    private final String className;
    /** What this program calls each of the course's methods. */
    private final Map<String, String> names = new HashMap<>();
    private final Map<String, Method> methods = new HashMap<>();
    private Object game;

    Ants(String className) {
        this.className = className;
    }

    @Override
    public void serve(String verb, String rest, Json reply) throws Exception {
        switch (verb) {
            case "new":
                start();
                ending(reply);
                break;
            case "shop":
                reply.put("shop", shop());
                return;
            case "recruit":
                Object answer = call("recruitAnt", "recruit|buy", rest);
                reply.put("recruited", answer instanceof Number ? (Object) (((Number) answer).intValue() > 0) : answer);
                break;
            case "horde":
                horde(rest);
                break;
            default:
                call("nextFight", "fight");
                // It heals and advances the round, so the window asks it once after each fight.
                if (Boolean.TRUE.equals(call("isInvasionOver", "invasion.*(over|done|end)"))) {
                    ending(reply.put("invasion_over", true));
                }
        }
        reply.put("round", call("getRoundNumber", "^(get)?(current)?round"));
        reply.put("food", call("getFood", "^(get)?(current)?food"));
        reply.put("colony", text(call("getColonyDesc", "colony.*(desc|str)|desc.*colony")));
        reply.put("horde", text(call("getHordeDesc", "horde.*(desc|str)|desc.*horde")));
    }

    private void start() throws Exception {
        game = null;
        methods.clear();
        System.setIn(new ByteArrayInputStream(new byte[0]));
        game = Entry.create(new FreshLoader().loadClass(className));
    }

    private void ending(Json reply) throws Exception {
        if (Boolean.TRUE.equals(call("isGameOver", "game.*(over|done|end)"))) {
            reply.put("ending", text(call("getEndingMessage", "(end|over|final).*(message|msg)")));
        }
    }

    private Json shop() throws Exception {
        Object types = call("getAntTypes", "ant(types|names)");
        Iterable<?> listed = types instanceof Iterable ? (Iterable<?>) types
            : Arrays.asList(types == null ? new Object[0] : (Object[]) types);
        Json shop = new Json();
        for (Object type : listed) {
            if (type != null) {
                shop.put(type.toString(), call("getAntCost", "cost|price", type.toString()));
            }
        }
        return shop;
    }

    /** A method that names data or a string, and no file, is handed the horde itself. */
    private void horde(String zombies) throws Exception {
        Method read = find("readHordeFile", "(read|load|make|set).*horde", 1);
        Files.write(HORDE.toPath(), (zombies + "\n").getBytes(StandardCharsets.UTF_8));
        boolean takesText = !read.getName().contains("File") && read.getName().matches(".*(Data|String|Text|Line)");
        read.invoke(game, takesText ? zombies : HORDE.getPath());
    }

    private Object call(String name, String likeness, Object... arguments) throws Exception {
        return find(name, likeness, arguments.length).invoke(game, arguments);
    }

    /** The method of this name or, failing that, one whose name is like it. Its parameters are strings. */
    private Method find(String name, String likeness, int parameters) throws NoSuchMethodException {
        if (!methods.containsKey(name)) {
            Class<?>[] types = new Class<?>[parameters];
            Arrays.fill(types, String.class);
            if (!names.containsKey(name)) {
                boolean exists = Entry.method(game.getClass(), name, types) != null;
                names.put(name, exists ? name : closest(name, likeness, types));
            }
            Method own = Entry.method(game.getClass(), names.get(name), types);
            // This finds an interface's method too, or else says what is missing.
            Method method = own == null ? game.getClass().getMethod(names.get(name), types) : own;
            method.setAccessible(true);
            methods.put(name, method);
        }
        return methods.get(name);
    }

    private String closest(String name, String likeness, Class<?>[] types) {
        String closest = name;
        for (Method method : game.getClass().getMethods()) {
            if (Arrays.equals(method.getParameterTypes(), types)) {
                if (method.getName().equals(name)) {
                    return name;
                } else if (method.getName().toLowerCase(Locale.ROOT).matches(".*(" + likeness + ").*")) {
                    closest = method.getName();
                }
            }
        }
        return closest;
    }

    private static String text(Object value) {
        return value == null ? "" : value.toString();
    }
}
