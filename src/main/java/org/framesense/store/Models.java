package org.framesense.store;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Loads each model once per JVM, however many engines and threads ask for it. */
public final class Models {
  private record Key(Class<?> type, @Nullable String location) {}

  private static final Map<Key, Object> LOADED = new ConcurrentHashMap<>();

  private Models() {}

  /** The model at the location, or the shipped one of that name when the location is null. */
  public static <T> T load(
      String name, @Nullable String location, Class<T> type, Function<ModelFile, T> reader) {
    Key key = new Key(type, location);
    Object model = LOADED.get(key);
    return type.cast(
        model != null ? model : loadOnce(key, () -> reader.apply(ModelFile.open(location, name))));
  }

  /** Not computeIfAbsent, since one model may load another. */
  private static synchronized Object loadOnce(Key key, Supplier<Object> reader) {
    Object model = LOADED.get(key);
    if (model == null) {
      model = reader.get();
      LOADED.put(key, model);
    }
    return model;
  }
}
