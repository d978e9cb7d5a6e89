; The Windows installer. packaging/windows defines VERSION, and FILES, the folder to install.
; It installs for one user, so it needs no administrator. Saved games are in another folder.

Unicode true
; 64-bit like the programs, where NSIS can: its Windows build makes only 32-bit installers.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
    Target amd64-unicode
!endif
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
OutFile "${FILES}-setup.exe"
InstallDir "$LOCALAPPDATA\Programs\Qiyuan"

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Qiyuan"
InstallDirRegKey HKCU "${ENTRY}" "InstallLocation"

!include LogicLib.nsh
!include MUI2.nsh
!define MUI_ICON "qiyuan.ico"
!define MUI_UNICON "qiyuan.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "installer.bmp"
!define MUI_WELCOMEFINISHPAGE_BITMAP_STRETCH AspectFitHeight
!define MUI_FINISHPAGE_RUN "$INSTDIR\Qiyuan.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(KEPT)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE "English"
!insertmacro MUI_LANGUAGE "SimpChinese"

LangString NAME ${LANG_ENGLISH} "Qiyuan"
LangString NAME ${LANG_SIMPCHINESE} "棋苑"
LangString KEPT ${LANG_ENGLISH} "Qiyuan will be removed. Your saved games, records and settings will stay."
LangString KEPT ${LANG_SIMPCHINESE} "即将卸载棋苑。你的存档、记录和设置都会保留。"
LangString RUNNING ${LANG_ENGLISH} "Qiyuan or its engine is running, or its folder is read-only. Close it, and then try again."
LangString RUNNING ${LANG_SIMPCHINESE} "棋苑或它的引擎正在运行，或者它的文件夹是只读的。请先关闭，再重试。"
Name "$(NAME)"
BrandingText "Qiyuan ${VERSION}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 "ProductName" "Qiyuan"
VIAddVersionKey /LANG=0 "FileDescription" "Qiyuan installer"
VIAddVersionKey /LANG=0 "FileVersion" "${VERSION}"
VIAddVersionKey /LANG=0 "LegalCopyright" "MIT or Apache-2.0"

; A running program cannot be opened for writing, nor replaced. Giving up here leaves the old version whole.
!macro WaitUntilClosed PROGRAM
    ${DoWhile} ${FileExists} "$INSTDIR\${PROGRAM}"
        ClearErrors
        FileOpen $0 "$INSTDIR\${PROGRAM}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(RUNNING)" /SD IDCANCEL IDCANCEL`
            Abort "$(RUNNING)"
        ${EndIf}
    ${Loop}
!macroend

!macro WaitUntilAllClosed
    !insertmacro WaitUntilClosed "Qiyuan.exe"
    !insertmacro WaitUntilClosed "bin\qiyuan.exe"
    !insertmacro WaitUntilClosed "bin\pbrain-qiyuan.exe"
!macroend

Section
    !insertmacro WaitUntilAllClosed
    ; Only the old uninstaller knows the old version's files. With _?= it is waited for.
    ${If} ${FileExists} "$INSTDIR\Qiyuan.exe"
        ExecWait '"$INSTDIR\Uninstall.exe" /S _?=$INSTDIR'
    ${EndIf}
    SetOutPath "$INSTDIR"
    File /r "${FILES}\*"
    WriteUninstaller "$INSTDIR\Uninstall.exe"
    CreateShortcut "$SMPROGRAMS\$(NAME).lnk" "$INSTDIR\Qiyuan.exe"
    WriteRegStr HKCU "${ENTRY}" "DisplayName" "$(NAME)"
    WriteRegStr HKCU "${ENTRY}" "DisplayVersion" "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" "DisplayIcon" "$INSTDIR\Qiyuan.exe"
    WriteRegStr HKCU "${ENTRY}" "InstallLocation" "$INSTDIR"
    WriteRegStr HKCU "${ENTRY}" "UninstallString" '"$INSTDIR\Uninstall.exe"'
    WriteRegDWORD HKCU "${ENTRY}" "NoModify" 1
    WriteRegDWORD HKCU "${ENTRY}" "NoRepair" 1
SectionEnd

; Only what was installed is deleted: a player may have saved games beside the program.
Section "Uninstall"
    !insertmacro WaitUntilAllClosed
    Delete "$SMPROGRAMS\Qiyuan.lnk"
    Delete "$SMPROGRAMS\棋苑.lnk"
    DeleteRegKey HKCU "${ENTRY}"
    !include "uninstall.nsh"
    Delete "$INSTDIR\Uninstall.exe"
    RMDir "$INSTDIR"
SectionEnd
