package skirmish;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/** The ways into a student's class. */
final class Entry {
    private Entry() {}

    /** As in Java 25, `main` need not be public or static, and need not take arguments. */
    static void runMain(Class<?> type) throws ReflectiveOperationException {
        Method main = method(type, "main", String[].class);
        main = main == null ? method(type, "main") : main;
        if (main == null) {
            throw new NoSuchMethodException(type.getName() + ".main");
        }
        Object[] arguments = main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]};
        main.invoke(Modifier.isStatic(main.getModifiers()) ? null : create(type), arguments);
    }

    static Object create(Class<?> type) throws ReflectiveOperationException {
        Constructor<?> constructor = type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }

    /** Its own or an inherited one, public or not. Gives null if there is none. */
    static Method method(Class<?> type, String name, Class<?>... parameters) {
        for (Class<?> owner = type; owner != null && owner != Object.class; owner = owner.getSuperclass()) {
            try {
                Method method = owner.getDeclaredMethod(name, parameters);
                method.setAccessible(true);
                return method;
            } catch (NoSuchMethodException missing) {
                // Its parent may have it.
            }
        }
        return null;
    }
}
