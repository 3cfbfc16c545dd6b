"""What a running JVM says of itself."""

from replication.bridge.jvm import java


def describe_jvm() -> str:
    system, heap = java("java.lang.System"), java("java.lang.Runtime").getRuntime().maxMemory() >> 20
    weka = java("weka.core.Version").VERSION
    return f"Weka {weka} on Java {system.getProperty('java.version')}, {heap} MB of heap"
