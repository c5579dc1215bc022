"""Brings the program back after Cmd+H, which SDL cannot do. It follows Apple's documentation, and is untried."""

import ctypes
from ctypes import c_void_p


def unhide() -> None:
    objc = ctypes.CDLL("/usr/lib/libobjc.A.dylib")
    objc.objc_getClass.restype = objc.sel_registerName.restype = c_void_p
    send = ctypes.CFUNCTYPE(c_void_p, c_void_p, c_void_p, c_void_p)(("objc_msgSend", objc))
    application = send(objc.objc_getClass(b"NSApplication"), objc.sel_registerName(b"sharedApplication"), None)
    send(application, objc.sel_registerName(b"unhide:"), None)
