export const hi = {
  errors: {
    clearLogsFailed: 'लॉग साफ़ नहीं हो पाया। कृपया फिर कोशिश करें।',
    fetchLogsFailed: 'लॉग खुल नहीं पाया',
  },
  logs: {
    title: 'लॉग',
    search: 'शब्द या यूज़रनेम',
    index: 'क्रमांक',
    information: 'जानकारी',
    time: 'समय',
    commandLine: 'कमांड लाइन',
    system: 'सिस्टम',
    line: '{label}: {value}',
    changeLine: '{label}: पहले {from}, अब {value}',
    on: 'चालू',
    off: 'बंद',
    sameFee: 'वही फ़ीस',
    labels: {
      feePaise: 'फ़ीस',
      feeFemalePaise: 'महिला की प्रोफ़ाइल की फ़ीस',
      gotras: 'गोत्र सूची की बदली हुई पंक्तियाँ',
      title: 'शीर्षक',
    },
    showCleared: 'साफ़ की हुई एंट्री दिखाएँ',
    empty: 'सदस्य और एडमिन जो करते हैं, वह यहाँ दर्ज होता है।',
    clear: 'लॉग साफ़ करें',
    clearConfirm:
      'यह पेज खाली हो जाएगा, और दर्ज रहेगा कि इसे आपने साफ़ किया। हर एंट्री {days, number} दिन पुरानी होने तक "साफ़ की हुई एंट्री दिखाएँ" में मिलेगी।',
    cleared: 'लॉग साफ़ हो गया',
  },
  log: {
    logs: {
      cleared: 'लॉग साफ़ किया गया',
    },
  },
};
