package skirmish;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.lang.reflect.InvocationTargetException;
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

    /** One of the course's methods. Its parameters are strings. */
    private enum Call {
        ROUND("getRoundNumber", "^(get)?(current)?round", 0, 0),
        FOOD("getFood", "^(get)?(current)?food", 0, 0),
        TYPES("getAntTypes", "ant(types|names)", 0, null),
        COST("getAntCost", "cost|price", 1, 0),
        RECRUIT("recruitAnt", "recruit|buy", 1, false),
        COLONY("getColonyDesc", "colony.*(desc|str)|desc.*colony", 0, null),
        READ_HORDE("readHordeFile", "(read|load|make|set).*horde", 1, null),
        HORDE("getHordeDesc", "horde.*(desc|str)|desc.*horde", 0, null),
        FIGHT("nextFight", "fight", 0, null),
        INVASION_OVER("isInvasionOver", "invasion.*(over|done|end)", 0, false),
        GAME_OVER("isGameOver", "game.*(over|done|end)", 0, false),
        ENDING("getEndingMessage", "(end|over|final).*(message|msg)", 0, null);

        final String usualName;
        /** What another name for it may have in it. */
        final String likeness;
        final Class<?>[] parameters;
        /** The answer where the method is not written yet, so that the others can still be judged. */
        final Object blank;

        Call(String usualName, String likeness, int parameters, Object blank) {
            this.usualName = usualName;
            this.likeness = likeness;
            this.parameters = new Class<?>[parameters];
            this.blank = blank;
            Arrays.fill(this.parameters, String.class);
        }
    }

    private final String className;
    /** What this program calls each of the course's methods. */
    private final Map<Call, String> names = new HashMap<>();
    private final Map<Call, Method> methods = new HashMap<>();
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
            case "names":
                reply.put("names", ownNames());
                return;
            case "shop":
                reply.put("shop", shop());
                return;
            case "recruit":
                Object answer = call(Call.RECRUIT, rest);
                reply.put("recruited", answer instanceof Number ? (Object) (((Number) answer).intValue() > 0) : answer);
                break;
            case "horde":
                horde(rest);
                break;
            default:
                call(Call.FIGHT);
                // It heals and advances the round, so the window asks it once after each fight.
                if (Boolean.TRUE.equals(call(Call.INVASION_OVER))) {
                    ending(reply.put("invasion_over", true));
                }
        }
        reply.put("round", call(Call.ROUND));
        reply.put("food", call(Call.FOOD));
        reply.put("colony", text(call(Call.COLONY)));
        reply.put("horde", text(call(Call.HORDE)));
    }

    private void start() throws Exception {
        game = null;
        methods.clear();
        System.setIn(new ByteArrayInputStream(new byte[0]));
        game = Entry.create(new FreshLoader().loadClass(className));
    }

    private Json ownNames() {
        Json own = new Json();
        for (Call call : Call.values()) {
            if (find(call) != null) {
                own.put(call.usualName, find(call).getName());
            }
        }
        return own;
    }

    private void ending(Json reply) throws Exception {
        if (Boolean.TRUE.equals(call(Call.GAME_OVER))) {
            reply.put("ending", text(call(Call.ENDING)));
        }
    }

    private Json shop() throws Exception {
        Object types = call(Call.TYPES);
        Iterable<?> listed = types instanceof Iterable ? (Iterable<?>) types
            : Arrays.asList(types == null ? new Object[0] : (Object[]) types);
        Json shop = new Json();
        for (Object type : listed) {
            if (type != null) {
                shop.put(type.toString(), call(Call.COST, type.toString()));
            }
        }
        return shop;
    }

    /** A method that names data or a string, and no file, is handed the horde itself. */
    private void horde(String zombies) throws Exception {
        Method read = find(Call.READ_HORDE);
        String name = read == null ? "" : read.getName();
        Files.write(HORDE.toPath(), (zombies + "\n").getBytes(StandardCharsets.UTF_8));
        boolean takesText = !name.contains("File") && name.matches(".*(Data|String|Text|Line)");
        call(Call.READ_HORDE, takesText ? zombies : HORDE.getPath());
    }

    private Object call(Call call, Object... arguments) throws Exception {
        Method method = find(call);
        try {
            return method == null ? call.blank : method.invoke(game, arguments);
        } catch (InvocationTargetException thrown) {
            // An IDE fills a new method with this. One that changes the game may throw it for only some kinds.
            Throwable cause = thrown.getCause();
            boolean changesTheGame = call == Call.RECRUIT || call == Call.READ_HORDE || call == Call.FIGHT;
            if (cause instanceof UnsupportedOperationException && !changesTheGame && isThrownBy(method, cause)) {
                return call.blank;
            }
            throw thrown;
        }
    }

    private static boolean isThrownBy(Method method, Throwable thrown) {
        StackTraceElement[] stack = thrown.getStackTrace();
        return stack.length > 0 && stack[0].getMethodName().equals(method.getName());
    }

    /** The method of the usual name or, failing that, one whose name is like it. Gives null if there is none. */
    private Method find(Call call) {
        if (!methods.containsKey(call)) {
            if (!names.containsKey(call)) {
                boolean exists = Entry.method(game.getClass(), call.usualName, call.parameters) != null;
                names.put(call, exists ? call.usualName : closest(call));
            }
            Method own = Entry.method(game.getClass(), names.get(call), call.parameters);
            methods.put(call, own == null ? ofAnInterface(names.get(call), call.parameters) : own);
        }
        return methods.get(call);
    }

    private Method ofAnInterface(String name, Class<?>[] parameters) {
        try {
            Method method = game.getClass().getMethod(name, parameters);
            method.setAccessible(true);
            return method;
        } catch (NoSuchMethodException missing) {
            return null;
        }
    }

    private String closest(Call call) {
        String closest = call.usualName;
        for (Method method : game.getClass().getMethods()) {
            if (Arrays.equals(method.getParameterTypes(), call.parameters)) {
                if (method.getName().equals(call.usualName)) {
                    return call.usualName;
                } else if (method.getName().toLowerCase(Locale.ROOT).matches(".*(" + call.likeness + ").*")) {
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
