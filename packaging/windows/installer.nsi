; Installs for the current user alone, so it needs no administrator. Package.cmake runs this, and
; defines VERSION, STAGE, ICONS and OUTPUT.

Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
ManifestSupportedOS Win10
SetCompressor /SOLID lzma

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define CLASSES "Software\Classes"
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\Lian"

Name "$(Name)"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Lian"
InstallDirRegKey HKCU "${UNINSTALL}" InstallLocation
BrandingText "Lian ${VERSION}"

!define MUI_ICON "${ICONS}/lian.ico"
!define MUI_UNICON "${ICONS}/lian.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${ICONS}/installer.bmp"
!define MUI_FINISHPAGE_RUN "$INSTDIR\lian.exe"
!define MUI_FINISHPAGE_SHOWREADME
!define MUI_FINISHPAGE_SHOWREADME_TEXT "$(DesktopShortcut)"
!define MUI_FINISHPAGE_SHOWREADME_FUNCTION AddDesktopShortcut
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(GamesAreKept)"

!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; The system's language picks one, and the first serves for the rest.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese
!insertmacro MUI_LANGUAGE TradChinese
!insertmacro MUI_LANGUAGE Japanese

!macro Text name english simplified traditional japanese
    LangString ${name} ${LANG_ENGLISH} "${english}"
    LangString ${name} ${LANG_SIMPCHINESE} "${simplified}"
    LangString ${name} ${LANG_TRADCHINESE} "${traditional}"
    LangString ${name} ${LANG_JAPANESE} "${japanese}"
!macroend

!insertmacro Text Name "Lian" "Lian 连" "Lian 連" "Lian 連"
!insertmacro Text Games "Link and Gomoku" "连连看与五子棋" "連連看與五子棋" "四川省と五目並べ"
!insertmacro Text Level "Link level" "连连看关卡" "連連看關卡" "四川省のステージ"
!insertmacro Text Record "Gomoku record" "五子棋棋谱" "五子棋棋譜" "五目並べの棋譜"
!insertmacro Text DesktopShortcut "Put a shortcut on the desktop" \
    "在桌面上创建快捷方式" "在桌面上建立捷徑" "デスクトップにショートカットを作成する"
!insertmacro Text GamesAreKept \
    "Lian will be removed from this folder. Your games, scores and settings are kept." \
    "将从以下文件夹中卸载 Lian。你的棋局、成绩和设置会保留。" \
    "將從以下資料夾中移除 Lian。你的棋局、成績和設定會保留。" \
    "Lian をこのフォルダーから削除します。対局、成績、設定は残ります。"
!insertmacro Text StillRunning "Lian is running. Close it, and then try again." \
    "Lian 正在运行。请先关闭它，然后重试。" "Lian 正在執行。請先關閉它，然後重試。" \
    "Lian が実行中です。終了してから再試行してください。"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName Lian
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "Lian Setup"
VIAddVersionKey /LANG=0 LegalCopyright "The Lian authors, MIT licence"

; The file of a running program cannot be opened for writing.
!macro WaitUntilClosed
    ${DoWhile} ${FileExists} "$INSTDIR\lian.exe"
        ClearErrors
        FileOpen $0 "$INSTDIR\lian.exe" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillRunning)" /SD IDCANCEL IDCANCEL`
            Abort
        ${EndIf}
    ${Loop}
!macroend

; Every ending gets Lian under "Open with". Those that mean other things too get no more than that.
!macro ForEachEnding action
    !insertmacro ${action} .link Lian.Level claim
    !insertmacro ${action} .psq Lian.Record claim
    !insertmacro ${action} .sgf Lian.Record claim
    !insertmacro ${action} .lib Lian.Record offer
    !insertmacro ${action} .pos Lian.Record offer
    !insertmacro ${action} .sav Lian.Record offer
!macroend

!macro Associate ending type how
    WriteRegStr HKCU "${CLASSES}\${ending}\OpenWithProgids" ${type} ""
    !if ${how} == claim
        ReadRegStr $0 HKCR ${ending} ""
        ${If} $0 == ""
            WriteRegStr HKCU "${CLASSES}\${ending}" "" ${type}
        ${EndIf}
    !endif
!macroend

!macro Dissociate ending type how
    DeleteRegValue HKCU "${CLASSES}\${ending}\OpenWithProgids" ${type}
    DeleteRegKey /ifempty HKCU "${CLASSES}\${ending}\OpenWithProgids"
    ReadRegStr $0 HKCU "${CLASSES}\${ending}" ""
    ${If} $0 == ${type}
        DeleteRegValue HKCU "${CLASSES}\${ending}" ""
    ${EndIf}
    DeleteRegKey /ifempty HKCU "${CLASSES}\${ending}"
!macroend

!macro AddType type description
    WriteRegStr HKCU "${CLASSES}\${type}" "" "${description}"
    WriteRegStr HKCU "${CLASSES}\${type}\DefaultIcon" "" "$INSTDIR\lian.exe,0"
    WriteRegStr HKCU "${CLASSES}\${type}\shell\open\command" "" '"$INSTDIR\lian.exe" "%1"'
!macroend

; NSIS knows Traditional Chinese only as Taiwan's, and would give Hong Kong and Macau Simplified.
!macro ChooseLanguage
    System::Call "kernel32::GetUserDefaultUILanguage() i .r0"
    IntOp $0 $0 & 0xFFFF
    ${If} $0 = 0x0C04
    ${OrIf} $0 = 0x1404
        StrCpy $LANGUAGE ${LANG_TRADCHINESE}
    ${EndIf}
!macroend

Function .onInit
    !insertmacro ChooseLanguage
FunctionEnd

Function un.onInit
    !insertmacro ChooseLanguage
FunctionEnd

Section
    !insertmacro WaitUntilClosed
    SetOutPath $INSTDIR
    File /r "${STAGE}/Lian/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Lian.lnk" "$INSTDIR\lian.exe" "" "" 0 SW_SHOWNORMAL "" "$(Games)"

    !insertmacro AddType Lian.Level "$(Level)"
    !insertmacro AddType Lian.Record "$(Record)"
    !insertmacro ForEachEnding Associate
    ${RefreshShellIcons}

    !insertmacro AddType lian "URL:Lian"
    WriteRegStr HKCU "${CLASSES}\lian" "URL Protocol" ""
    WriteRegStr HKCU "${UNINSTALL}" DisplayName "$(Name)"
    WriteRegStr HKCU "${UNINSTALL}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL}" DisplayIcon "$INSTDIR\lian.exe"
    WriteRegStr HKCU "${UNINSTALL}" Publisher "The Lian authors"
    WriteRegStr HKCU "${UNINSTALL}" InstallLocation $INSTDIR
    WriteRegStr HKCU "${UNINSTALL}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${UNINSTALL}" EstimatedSize $0
SectionEnd

Function AddDesktopShortcut
    CreateShortcut "$DESKTOP\Lian.lnk" "$INSTDIR\lian.exe" "" "" 0 SW_SHOWNORMAL "" "$(Games)"
FunctionEnd

Section Uninstall
    !insertmacro WaitUntilClosed
    !include "${STAGE}/remove.nsh"
    Delete "$INSTDIR\uninstall.exe"
    RMDir $INSTDIR
    Delete "$SMPROGRAMS\Lian.lnk"
    Delete "$DESKTOP\Lian.lnk"

    !insertmacro ForEachEnding Dissociate
    DeleteRegKey HKCU "${CLASSES}\lian"
    DeleteRegKey HKCU "${CLASSES}\Lian.Level"
    DeleteRegKey HKCU "${CLASSES}\Lian.Record"
    DeleteRegKey HKCU "${UNINSTALL}"
    ${RefreshShellIcons}
SectionEnd
